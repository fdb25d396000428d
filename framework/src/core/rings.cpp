#include "core/api/rings.hpp"

#include "core/api/stitcher.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <utility>

namespace hooke {
namespace {

constexpr int most_sweeps = 64;

/// The order of the sweep: left to right, and top to bottom.
bool precedes(Int2 a, Int2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

/// An edge of the rings, pointing the way that the sweep goes.
struct SweptEdge {
    Int2 from;
    Int2 to;
    int weight = 0;  // how much more the rings wind below it than above
    int winding = 0; // below it

    static SweptEdge between(Int2 from, Int2 to, int weight) {
        return precedes(from, to) ? SweptEdge{from, to, weight} : SweptEdge{to, from, -weight};
    }

    /// Positive for a point below its line.
    std::int64_t side(Int2 point) const { return exact_cross(to - from, point - from); }

    /// Whether it passes within a step of a point in its box.
    bool grazes(Int2 point) const {
        const Int2 size = glm::abs(to - from);
        return glm::clamp(point, glm::min(from, to), glm::max(from, to)) == point &&
               std::abs(side(point)) <= std::max(size.x, size.y);
    }

    bool separates(Int2 a, Int2 b) const { return (side(a) < 0 && side(b) > 0) || (side(a) > 0 && side(b) < 0); }
};

/// Orders edges that do not cross, and points, from the top of the sweep line down.
struct TopToBottom {
    using is_transparent = void; // NOLINT(readability-identifier-naming): std::set looks for this name

    bool operator()(const SweptEdge& edge, Int2 point) const { return edge.side(point) > 0; }
    bool operator()(Int2 point, const SweptEdge& edge) const { return edge.side(point) < 0; }
    bool operator()(const SweptEdge& a, const SweptEdge& b) const {
        if (a.from == b.from) {
            return a.side(b.to) > 0;
        }
        return precedes(a.from, b.from) ? a.side(b.from) > 0 : b.side(a.from) < 0;
    }
};

struct SoonestFirst {
    bool operator()(Int2 a, Int2 b) const { return precedes(b, a); }
    bool operator()(const SweptEdge& a, const SweptEdge& b) const { return precedes(b.from, a.from); }
};

/// One pass of a line over the edges, which cuts them where they meet and merges those that coincide.
///
/// A crossing is rounded to a whole point, which bends both edges and may make new crossings behind the line. So the
/// windings are right only after a pass that finds none.
class Sweep {
public:
    explicit Sweep(std::vector<SweptEdge> edges) : starts_{{}, std::move(edges)} {}

    /// Returns how many crossings it found. It gives up soon after `limit`.
    std::size_t run(std::size_t limit) {
        while (!(starts_.empty() && ends_.empty()) && crossings_ <= limit) {
            const bool starts = ends_.empty() || (!starts_.empty() && precedes(starts_.top().from, ends_.top()));
            at_ = starts ? starts_.top().from : ends_.top();
            const auto below = end_edges();
            start_edges(below);
            cut_crossings(below);
            cut_crossings(line_.lower_bound(at_));
        }
        return crossings_;
    }

    std::vector<SweptEdge> edges() && { return std::move(passed_); }

private:
    using Line = std::set<SweptEdge, TopToBottom>;

    /// Ends the edges that reach the current point, and returns the one below it.
    Line::iterator end_edges() {
        while (!ends_.empty() && ends_.top() == at_) {
            ends_.pop();
        }
        auto edge = line_.lower_bound(at_);
        for (; edge != line_.end() && edge->side(at_) == 0; edge = line_.erase(edge)) {
            passed_.push_back({edge->from, at_, edge->weight, edge->winding});
            if (edge->to != at_) {
                starts_.push({at_, edge->to, edge->weight});
            }
        }
        return edge;
    }

    void start_edges(Line::iterator below) {
        for (fan_.clear(); !starts_.empty() && starts_.top().from == at_; starts_.pop()) {
            fan_.push_back(starts_.top());
        }
        std::ranges::sort(fan_, [](const SweptEdge& a, const SweptEdge& b) {
            return a.side(b.to) == 0 ? precedes(a.to, b.to) : a.side(b.to) > 0;
        });
        for (std::size_t count = fan_.size(); count > 1; --count) { // of two that overlap, the shorter takes over
            SweptEdge& shorter = fan_[count - 2];
            if (SweptEdge& longer = fan_[count - 1]; shorter.side(longer.to) == 0) {
                add(shorter.to, longer.to, longer.weight);
                shorter.weight += std::exchange(longer.weight, 0);
            }
        }
        int winding = below == line_.begin() ? 0 : std::prev(below)->winding;
        for (const SweptEdge& edge : fan_) {
            if (edge.weight != 0) {
                line_.insert(below, {edge.from, edge.to, edge.weight, winding += edge.weight});
                ends_.push(edge.to);
            }
        }
    }

    /// Cuts `lower` and the edge above it if they cross, and so on for the two that then become neighbours.
    void cut_crossings(Line::iterator lower) {
        while (lower != line_.begin() && lower != line_.end()) {
            const SweptEdge a = *std::prev(lower);
            const SweptEdge b = *lower;
            if (!a.separates(b.from, b.to) || !b.separates(a.from, a.to)) {
                return;
            }
            const Int2 crossing = cut_point(a, b);
            for (const SweptEdge& edge : {a, b}) {
                add(edge.from, crossing, edge.weight);
                add(crossing, edge.to, edge.weight);
            }
            lower = line_.erase(std::prev(lower), std::next(lower));
            ++crossings_;
        }
    }

    /// A whole point, within both edges' boxes, that is about a step or less from both.
    Int2 cut_point(const SweptEdge& a, const SweptEdge& b) const {
        // Edges that nearly coincide are made to, or they would cross each other again at every bend.
        for (const auto& [edge, other] : {std::pair{a, b}, std::pair{b, a}}) {
            if (edge.grazes(other.to)) {
                return other.to;
            }
        }
        const double share = static_cast<double>(b.side(a.from)) / static_cast<double>(b.side(a.from) - b.side(a.to));
        Int2 crossing = a.from + Int2{glm::round(share * glm::dvec2{a.to - a.from})};
        if (!precedes(at_, crossing) && std::min(a.to.x, b.to.x) > at_.x) { // so that this pass sees the rest
            crossing.x = at_.x + 1;
        }
        return crossing;
    }

    /// An edge that starts behind the line waits for the next pass.
    void add(Int2 from, Int2 to, int weight) {
        const SweptEdge edge = SweptEdge::between(from, to, weight);
        if (from == to || weight == 0) {
            return;
        }
        if (precedes(at_, edge.from)) {
            starts_.push(edge);
        } else {
            passed_.push_back(edge);
        }
    }

    std::priority_queue<SweptEdge, std::vector<SweptEdge>, SoonestFirst> starts_;
    std::priority_queue<Int2, std::vector<Int2>, SoonestFirst> ends_;
    Line line_;
    std::vector<SweptEdge> fan_; // those that start at the current point
    std::vector<SweptEdge> passed_;
    Int2 at_{};
    std::size_t crossings_ = 0;
};

std::vector<SweptEdge> edges_of(std::span<const Ring> rings) {
    std::vector<SweptEdge> edges;
    for (const Ring& ring : rings) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            if (const Int2 next = ring[(index + 1) % ring.size()]; next != ring[index]) {
                edges.push_back(SweptEdge::between(ring[index], next, 1));
            }
        }
    }
    return edges;
}

std::vector<Ring> rims_among(const std::vector<SweptEdge>& edges) {
    Stitcher rims;
    for (const SweptEdge& edge : edges) {
        if (edge.winding == edge.weight) {
            rims.add(edge.from, edge.to);
        } else if (edge.winding == 0) {
            rims.add(edge.to, edge.from);
        }
    }
    return std::move(rims).rings();
}

} // namespace

void straighten(Ring& line) {
    const auto goes_on = [](Int2 before, Int2 after) {
        return exact_cross(before, after) == 0 && glm::dot(glm::dvec2{before}, glm::dvec2{after}) >= 0.0;
    };
    std::size_t end = 0;
    for (const Int2 point : line) {
        if (end >= 2 && goes_on(line[end - 1] - line[end - 2], point - line[end - 1])) {
            --end;
        }
        line[end++] = point;
    }
    line.resize(end);
}

std::optional<std::vector<Ring>> filled(std::span<const Ring> rings, std::size_t& crossings_left) {
    std::vector<SweptEdge> edges = edges_of(rings);
    for (int pass = 0; pass < most_sweeps; ++pass) {
        Sweep sweep{std::move(edges)};
        const std::size_t crossings = sweep.run(crossings_left);
        if (crossings > crossings_left) {
            break;
        }
        crossings_left -= crossings;
        edges = std::move(sweep).edges();
        if (crossings == 0) {
            return rims_among(edges);
        }
    }
    return std::nullopt;
}

} // namespace hooke
