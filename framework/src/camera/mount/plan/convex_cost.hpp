#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace hooke {

/// `offset + dot(slope, (x[first], x[first + stride], x[first + 2 * stride]))`, for a stride of up to 3.
struct Linear {
    std::size_t first = 0;
    std::size_t stride = 1;
    glm::dvec3 slope{};
    double offset = 0.0;

    double change_by(std::span<const double> x) const {
        return slope.x * x[first] + slope.y * x[first + stride] + slope.z * x[first + 2 * stride];
    }
    double at(std::span<const double> x) const { return offset + change_by(x); }
    Linear operator-() const { return {first, stride, -slope, -offset}; }
    Linear operator+(double more) const { return {first, stride, slope, offset + more}; }
};

/// A sum of convex, piecewise quadratic terms in a few neighbouring unknowns each, and the search for its minimum.
///
/// Each term is a spring on a `Linear` of the unknowns, whose force is held between two limits. That one form gives a
/// square, a square on one side only, and a linear cost with a rounded foot. The Hessian is a narrow band.
class ConvexCost {
public:
    static constexpr std::size_t most_unknowns = 42;
    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    ConvexCost();

    /// Starts a new sum. `x` holds the first guess, and must last until `minimize`. Its first `known` stay as they are.
    void reset(std::span<double> x, std::size_t known);
    /// Adds `weight * value²`.
    void add_square(const Linear& value, double weight);
    /// Adds the term whose derivative by `value` is `stiffness * value`, kept from `least` to `most`.
    void add_spring(const Linear& value, double stiffness, double least, double most);
    /// Moves the guess to the minimum by Newton's method, or as near to it as `most_steps` get.
    void minimize(int most_steps);

private:
    static constexpr std::size_t half_width = 6;
    using Vector = std::array<double, most_unknowns>;
    using Band = std::array<std::array<double, half_width + 1>, most_unknowns>; // [row][columns left of the diagonal]

    struct Term {
        Linear value;
        double stiffness;
        std::array<double, 2> limits;
        int piece; // -1 at the least force, 1 at the most, and 0 between

        int piece_at(double force) const {
            return static_cast<int>(force > limits[1]) - static_cast<int>(force < limits[0]);
        }
    };
    // Where, along a step, a term passes into its next piece.
    struct Kink {
        double share;
        std::size_t term;
        int way;
    };

    void add_to_model(const Linear& value, double stiffness, double force);
    void add_piece(const Term& term, double sign);
    double newton_step(Vector& step) const;
    void find_kinks(const Vector& step);
    double line_search(const Vector& step, double curvature);

    std::span<double> x_;
    std::size_t known_ = 0;
    Band hessian_{}; // of the pieces that the terms are in
    Vector gradient_at_zero_{};
    std::vector<Term> terms_;
    std::vector<Kink> kinks_;
};

} // namespace hooke
