#include "core/api/splice.hpp"

#include <algorithm>
#include <optional>

namespace hooke {
namespace {

constexpr float splice_slack = 0.25F; // px; also the shortest edge that is kept
constexpr float same_way = 0.999F;    // a cosine

// The part of a segment that lies in `area`. An end that lies in it stays exactly as it is.
std::optional<Segment> part_within(const Segment& segment, const Rect& area) {
    const glm::dvec2 from{segment.from};
    const glm::dvec2 way = glm::dvec2{segment.to} - from;
    double enters = 0.0;
    double leaves = 1.0;
    for (int axis = 0; axis < 2; ++axis) {
        const double low = area.min[axis] - from[axis];
        const double high = area.max[axis] - from[axis];
        if (way[axis] != 0.0) {
            enters = std::max(enters, std::min(low / way[axis], high / way[axis]));
            leaves = std::min(leaves, std::max(low / way[axis], high / way[axis]));
        } else if (low > 0.0 || high < 0.0) {
            return std::nullopt;
        }
    }
    if (enters > leaves) {
        return std::nullopt;
    }
    return Segment{from + enters * way, leaves < 1.0 ? Vec2{from + leaves * way} : segment.to};
}

// Takes out of `stubs` the one whose cut `end` lies on `edge`, and which runs the same way.
std::optional<LinkedEdge> take_stub(std::vector<LinkedEdge>& stubs, Vec2 Segment::*end, const Segment& edge) {
    const auto found = std::ranges::find_if(stubs, [&](const LinkedEdge& stub) {
        return glm::distance(edge.nearest(stub.*end), stub.*end) < splice_slack &&
               glm::dot(normalized(stub.to - stub.from), normalized(edge.to - edge.from)) > same_way;
    });
    if (found == stubs.end()) {
        return std::nullopt;
    }
    const LinkedEdge stub = *found;
    stubs.erase(found);
    return stub;
}

} // namespace

std::vector<LinkedEdge> linked_edges(std::span<const Outline> outlines) {
    std::vector<LinkedEdge> edges;
    std::vector<Vec2> ring;
    for (const Outline& outline : outlines) {
        ring = outline.points;
        if (!outline.closed && ring.size() > 2) {
            ring.insert(ring.end(), outline.points.rbegin() + 1, outline.points.rend() - 1);
        }
        const std::size_t count = ring.size();
        for (std::size_t index = 0; count > 1 && index < count; ++index) {
            const auto point = [&](std::size_t offset) { return ring[(index + offset) % count]; };
            edges.push_back({{point(0), point(1)}, point(count - 1), point(2)});
        }
    }
    return edges;
}

bool touches(const Segment& segment, const Rect& area) { return part_within(segment, area).has_value(); }

std::vector<LinkedEdge> spliced(std::span<const LinkedEdge> old, const Rect& area, std::span<const LinkedEdge> fresh) {
    std::vector<LinkedEdge> heads; // the stubs that lead into the area
    std::vector<LinkedEdge> tails; // and those that leave it
    for (const LinkedEdge& edge : old) {
        const Segment cut = part_within(edge, area).value();
        if (cut.from != edge.from) {
            heads.push_back({{edge.from, cut.from}, edge.before, 2.0F * cut.from - edge.from});
        }
        if (cut.to != edge.to) {
            tails.push_back({{cut.to, edge.to}, 2.0F * cut.to - edge.to, edge.after});
        }
    }

    std::vector<LinkedEdge> edges;
    for (const LinkedEdge& edge : fresh) {
        const std::optional<Segment> cut = part_within(edge, area);
        if (!cut) {
            continue;
        }
        LinkedEdge& joined = edges.emplace_back(LinkedEdge{*cut, edge.before, edge.after});
        if (cut->from != edge.from) {
            const std::optional<LinkedEdge> head = take_stub(heads, &Segment::to, edge);
            joined.from = head ? head->from : cut->from;
            joined.before = head ? head->before : edge.from;
        }
        if (cut->to != edge.to) {
            const std::optional<LinkedEdge> tail = take_stub(tails, &Segment::from, edge);
            joined.to = tail ? tail->to : cut->to;
            joined.after = tail ? tail->after : edge.to;
        }
    }
    edges.insert(edges.end(), heads.begin(), heads.end());
    edges.insert(edges.end(), tails.begin(), tails.end());
    std::erase_if(edges, [](const Segment& edge) { return glm::distance(edge.from, edge.to) < splice_slack; });
    return edges;
}

} // namespace hooke
