#pragma once

#include <hooke/core/outline.hpp>

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// The plane cut into trapezoids by some edges, and by upright lines through their ends and crossings.
/// Trapezoids that no edge parts make one region.
class Trapezoids {
public:
    /// A line that cuts trapezoids.
    struct Edge {
        glm::dvec2 left;
        glm::dvec2 right;
        bool parts_regions;
    };

    /// One trapezoid. Each pair is at its left and at its right.
    struct Cell {
        glm::dvec2 x;
        glm::dvec2 top;
        glm::dvec2 bottom;
        std::size_t region; ///< The index of one of the region's cells.

        Vec2 center() const { return {(x[0] + x[1]) / 2.0, (top[0] + top[1] + bottom[0] + bottom[1]) / 4.0}; }
        double area() const { return (x[1] - x[0]) * (bottom[0] - top[0] + bottom[1] - top[1]) / 2.0; }
    };

    Trapezoids();

    /// Removes every edge and cell.
    void clear();
    /// Adds an edge for the next `cut`.
    void add(const Segment& edge, bool parts_regions);
    /// Makes the cells that lie between two edges, from one x to another. A gap under `hair` joins nothing.
    void cut(float left, float right, float hair);

    /// From left to right, and then from the top down.
    std::span<const Cell> cells() const { return cells_; }
    /// The index of the cell that holds `point`.
    std::optional<std::size_t> cell_at(Vec2 point) const;

private:
    struct Crossing {
        glm::dvec2 y; // at a slab's left and right
        bool parts_regions;
    };

    void find_cuts(double left, double right);
    void cut_slab(glm::dvec2 x);
    void join_slabs(std::size_t first_before, std::size_t first, double hair);
    bool is_passable(double x, double top, double bottom, double hair) const;
    std::size_t root_of(std::size_t cell);

    std::vector<Edge> edges_;
    std::vector<Edge> uprights_;
    std::vector<double> cuts_;
    std::vector<Crossing> crossings_;
    std::vector<Cell> cells_;
};

} // namespace hooke
