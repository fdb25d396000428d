#pragma once

#include <hooke/camera/view.hpp>
#include <hooke/core/outline.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <limits>
#include <numbers>
#include <span>
#include <vector>

namespace hooke::test {

/// Judges views against walls. It works in doubles and complex numbers, and shares no geometry with the camera.
class LeakChecker {
public:
    /// `bounds` must not touch each other: `unite` them first. `walls` are islands and polylines.
    explicit LeakChecker(std::span<const Outline> bounds, std::span<const Outline> walls = {}) {
        for (const Outline& rim : bounds) {
            bounds_.push_back(add_edges(rim));
        }
        for (const Outline& wall : walls) {
            if (const std::vector<Edge> edges = add_edges(wall); wall.closed) {
                islands_.push_back(edges);
            }
        }
    }

    /// Whether `point` is inside the bounds, and in no island.
    bool is_open(Vec2 point) const {
        const auto holds = [&](const std::vector<Edge>& ring) { return is_inside(ring, point_of(point)); };
        return (bounds_.empty() || std::ranges::count_if(bounds_, holds) % 2 == 1) &&
               std::ranges::none_of(islands_, holds);
    }

    /// The distance from the segment between two points to the nearest wall.
    double clearance(Vec2 from, Vec2 to) const { return distance_to_walls({point_of(from), point_of(to)}); }

    /// Whether the view reaches more than `tolerance` px past a wall, or that far into `margin`.
    bool leaks(const View& view, double margin = 0.0, double tolerance = 0.02) const {
        const std::array<Point, 4> corners = corners_of(view, -tolerance);
        for (std::size_t i = 0; i < 4; ++i) {
            if (distance_to_walls({corners.at(i), corners.at((i + 1) % 4)}) <= margin) {
                return true;
            }
        }
        return !is_open(view.pose.position) ||
               std::ranges::any_of(edges_, [&](const Edge& edge) { return is_within(view, edge[0], -tolerance); });
    }

    /// Whether `mask` covers each of a grid of points in the view that is behind a wall.
    bool is_masked(const View& view, std::span<const Vec2> mask) const {
        return std::ranges::all_of(grid_in(view), [&](Vec2 point) {
            return is_open(point) || clearance(point, point) < 0.05 || covers(mask, point);
        });
    }

    /// Whether the view shows anything behind a wall: unless it says that it overhangs, it may not even cross one.
    bool leaks_past(const View& view, std::span<const Vec2> mask) const {
        return view.overhang > 0.0F ? !is_masked(view, mask) : leaks(view);
    }

    /// Whether one of these triangles holds `point`.
    static bool covers(std::span<const Vec2> mask, Vec2 point) { return is_covered(mask, point_of(point)); }

    /// Whether `point` is on screen.
    static bool shows(const View& view, Vec2 point, double tolerance = 0.02) {
        return is_within(view, point_of(point), tolerance);
    }

    /// How far the furthest corner moves from one view to the other.
    static double corner_travel(const View& from, const View& to) {
        const std::array<Point, 4> starts = corners_of(from, 0.0);
        const std::array<Point, 4> ends = corners_of(to, 0.0);
        double furthest = 0.0;
        for (std::size_t i = 0; i < 4; ++i) {
            furthest = std::max(furthest, std::abs(ends.at(i) - starts.at(i)));
        }
        return furthest;
    }

private:
    using Point = std::complex<double>;
    using Edge = std::array<Point, 2>;

    static Point point_of(Vec2 point) { return {point.x, point.y}; }
    static Point turn_of(const View& view) { return std::polar(1.0, view.pose.angle * std::numbers::pi / 180.0); }
    static Point half_of(const View& view, double growth) {
        return point_of(view.size) / (2.0 * view.pose.zoom) + Point{growth, growth};
    }
    static double side_of(const Edge& edge, Point point) {
        return ((point - edge[0]) * std::conj(edge[1] - edge[0])).imag();
    }

    static std::array<Point, 4> corners_of(const View& view, double growth) {
        const Point half = half_of(view, growth);
        std::array<Point, 4> corners{-half, std::conj(half), half, -std::conj(half)};
        for (Point& corner : corners) {
            corner = point_of(view.pose.position) + corner * turn_of(view);
        }
        return corners;
    }

    static std::vector<Vec2> grid_in(const View& view) {
        constexpr int steps = 8;
        const std::array<Point, 4> corners = corners_of(view, -0.1);
        std::vector<Vec2> points;
        for (int cell = 0; cell < (steps + 1) * (steps + 1); ++cell) {
            const auto [row, column] = std::div(cell, steps + 1);
            const Point point = corners[0] + (corners[1] - corners[0]) * (1.0 * column / steps) +
                                (corners[3] - corners[0]) * (1.0 * row / steps);
            points.emplace_back(point.real(), point.imag());
        }
        return points;
    }

    static bool is_within(const View& view, Point point, double growth) {
        const Point local = (point - point_of(view.pose.position)) * std::conj(turn_of(view));
        const Point half = half_of(view, growth);
        return std::abs(local.real()) < half.real() && std::abs(local.imag()) < half.imag();
    }

    static double squared_distance(const Edge& edge, Point point) {
        const Point along = edge[1] - edge[0];
        const double share = ((point - edge[0]) * std::conj(along)).real() / std::max(std::norm(along), 1e-12);
        return std::norm(edge[0] + along * std::clamp(share, 0.0, 1.0) - point);
    }

    static bool is_inside(const std::vector<Edge>& ring, Point point) {
        const auto is_crossed = [&](const Edge& edge) {
            const bool descends = edge[1].imag() > point.imag();
            return (edge[0].imag() > point.imag()) != descends && (side_of(edge, point) > 0.0) == descends;
        };
        return std::ranges::count_if(ring, is_crossed) % 2 == 1;
    }

    static bool is_covered(std::span<const Vec2> mask, Point point) {
        for (std::size_t i = 0; i + 2 < mask.size(); i += 3) {
            const Point a = point_of(mask[i]);
            const Point b = point_of(mask[i + 1]);
            const Point c = point_of(mask[i + 2]);
            const auto [low, high] =
                std::minmax({side_of({a, b}, point), side_of({b, c}, point), side_of({c, a}, point)});
            if (low > 0.0 || high < 0.0 || (low * high == 0.0 && low != high)) {
                return true;
            }
        }
        return false;
    }

    std::vector<Edge> add_edges(const Outline& outline) {
        std::vector<Edge> edges;
        const std::size_t count = outline.points.size();
        for (std::size_t i = outline.closed ? 0 : 1; i < count; ++i) {
            edges.push_back({point_of(outline.points[(i + count - 1) % count]), point_of(outline.points[i])});
        }
        edges_.insert(edges_.end(), edges.begin(), edges.end());
        return edges;
    }

    double distance_to_walls(const Edge& line) const {
        double nearest = std::numeric_limits<double>::infinity();
        for (const Edge& edge : edges_) {
            if (side_of(edge, line[0]) * side_of(edge, line[1]) < 0.0 &&
                side_of(line, edge[0]) * side_of(line, edge[1]) < 0.0) {
                return 0.0;
            }
            nearest = std::min({nearest, squared_distance(edge, line[0]), squared_distance(edge, line[1]),
                                squared_distance(line, edge[0]), squared_distance(line, edge[1])});
        }
        return std::sqrt(nearest);
    }

    std::vector<Edge> edges_;
    std::vector<std::vector<Edge>> bounds_;
    std::vector<std::vector<Edge>> islands_;
};

} // namespace hooke::test
