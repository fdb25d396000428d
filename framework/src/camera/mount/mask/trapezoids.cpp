#include "camera/mount/mask/trapezoids.hpp"

#include <algorithm>
#include <tuple>

namespace hooke {
namespace {

double y_between(glm::dvec2 x, glm::dvec2 y, double at) { return y[0] + (y[1] - y[0]) * ((at - x[0]) / (x[1] - x[0])); }

double y_of(const Trapezoids::Edge& edge, double x) {
    return y_between({edge.left.x, edge.right.x}, {edge.left.y, edge.right.y}, x);
}

} // namespace

Trapezoids::Trapezoids() {
    constexpr std::size_t usual_most = 512; // edges, so that a tick allocates nothing
    edges_.reserve(usual_most);
    uprights_.reserve(usual_most);
    crossings_.reserve(usual_most);
    cuts_.reserve(2 * usual_most);
    cells_.reserve(2 * usual_most);
}

void Trapezoids::clear() {
    edges_.clear();
    uprights_.clear();
    cells_.clear();
}

void Trapezoids::add(const Segment& edge, bool parts_regions) {
    const bool is_in_order = std::tie(edge.from.x, edge.from.y) < std::tie(edge.to.x, edge.to.y);
    (edge.from.x == edge.to.x ? uprights_ : edges_)
        .push_back({is_in_order ? edge.from : edge.to, is_in_order ? edge.to : edge.from, parts_regions});
}

void Trapezoids::cut(float left, float right, float hair) {
    std::ranges::sort(edges_, {}, [](const Edge& edge) { return edge.left.x; });
    std::ranges::sort(uprights_, {}, [](const Edge& edge) { return std::tie(edge.left.x, edge.left.y); });
    find_cuts(left, right);

    std::size_t first_before = 0;
    for (std::size_t slab = 0; slab + 1 < cuts_.size(); ++slab) {
        const std::size_t first = cells_.size();
        cut_slab({cuts_[slab], cuts_[slab + 1]});
        join_slabs(first_before, first, hair);
        first_before = first;
    }
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        cells_[cell].region = root_of(cell);
    }
}

void Trapezoids::find_cuts(double left, double right) {
    cuts_ = {left, right};
    for (const Edge& upright : uprights_) {
        cuts_.push_back(upright.left.x);
    }
    for (auto edge = edges_.begin(); edge != edges_.end(); ++edge) {
        cuts_.insert(cuts_.end(), {edge->left.x, edge->right.x});
        for (auto other = edge + 1; other != edges_.end() && other->left.x < edge->right.x; ++other) {
            const glm::dvec2 x{other->left.x, std::min(edge->right.x, other->right.x)};
            const glm::dvec2 gap{y_of(*edge, x[0]) - other->left.y, y_of(*edge, x[1]) - y_of(*other, x[1])};
            if (gap[0] * gap[1] < 0.0) {
                cuts_.push_back(y_between(gap, x, 0.0));
            }
        }
    }
    std::erase_if(cuts_, [&](double x) { return x < left || x > right; });
    std::ranges::sort(cuts_);
    cuts_.erase(std::ranges::unique(cuts_).begin(), cuts_.end());
}

void Trapezoids::cut_slab(glm::dvec2 x) {
    crossings_.clear();
    for (auto edge = edges_.begin(); edge != edges_.end() && edge->left.x <= x[0]; ++edge) {
        if (edge->right.x >= x[1]) {
            crossings_.push_back({{y_of(*edge, x[0]), y_of(*edge, x[1])}, edge->parts_regions});
        }
    }
    std::ranges::sort(crossings_, {}, [](const Crossing& crossing) { return crossing.y[0] + crossing.y[1]; });
    for (std::size_t i = 0; i + 1 < crossings_.size(); ++i) {
        const bool joins_above = i > 0 && !crossings_[i].parts_regions;
        cells_.push_back({x, crossings_[i].y, crossings_[i + 1].y, cells_.size() - (joins_above ? 1 : 0)});
    }
}

// Joins the cells from `first` on to those of the slab before.
void Trapezoids::join_slabs(std::size_t first_before, std::size_t first, double hair) {
    for (std::size_t before = first_before, cell = first; before < first && cell < cells_.size();) {
        const double top = std::max(cells_[before].top[1], cells_[cell].top[0]);
        const double bottom = std::min(cells_[before].bottom[1], cells_[cell].bottom[0]);
        if (is_passable(cells_[cell].x[0], top, bottom, hair)) {
            cells_[root_of(cell)].region = root_of(before);
        }
        ++(cells_[before].bottom[1] < cells_[cell].bottom[0] ? before : cell);
    }
}

bool Trapezoids::is_passable(double x, double top, double bottom, double hair) const {
    for (const Edge& upright : std::ranges::equal_range(uprights_, x, {}, [](const Edge& e) { return e.left.x; })) {
        if (upright.parts_regions && upright.left.y <= top + hair) {
            top = std::max(top, upright.right.y);
        }
    }
    return bottom - top > hair;
}

std::size_t Trapezoids::root_of(std::size_t cell) {
    while (cells_[cell].region != cell) {
        cell = cells_[cell].region = cells_[cells_[cell].region].region;
    }
    return cell;
}

std::optional<std::size_t> Trapezoids::cell_at(Vec2 point) const {
    auto cell = std::ranges::lower_bound(cells_, point.x, {}, [](const Cell& one) { return one.x[1]; });
    for (; cell != cells_.end() && cell->x[0] <= point.x; ++cell) {
        if (y_between(cell->x, cell->top, point.x) <= point.y && point.y < y_between(cell->x, cell->bottom, point.x)) {
            return static_cast<std::size_t>(cell - cells_.begin());
        }
    }
    return std::nullopt;
}

} // namespace hooke
