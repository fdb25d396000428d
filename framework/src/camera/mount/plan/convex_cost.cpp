#include "camera/mount/plan/convex_cost.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace hooke {

ConvexCost::ConvexCost() {
    constexpr std::size_t usual_most = 2048; // so that a tick allocates nothing
    terms_.reserve(usual_most);
    kinks_.reserve(2 * usual_most);
}

void ConvexCost::reset(std::span<double> x, std::size_t known) {
    x_ = x;
    known_ = known;
    hessian_ = {};
    gradient_at_zero_ = {};
    terms_.clear();
}

void ConvexCost::add_square(const Linear& value, double weight) {
    add_to_model(value, 2.0 * weight, 2.0 * weight * value.offset);
}

void ConvexCost::add_spring(const Linear& value, double stiffness, double least, double most) {
    Term& term = terms_.emplace_back();
    term.value = value;
    term.stiffness = stiffness;
    term.limits = {least, most};
    term.piece = term.piece_at(stiffness * value.at(x_));
    add_piece(term, 1.0);
}

// `force` is the term's derivative where all unknowns are zero.
void ConvexCost::add_to_model(const Linear& value, double stiffness, double force) {
    const std::array slope{value.slope.x, value.slope.y, value.slope.z};
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t row = value.first + i * value.stride;
        gradient_at_zero_[row] += force * slope[i];
        for (std::size_t j = 0; j <= i; ++j) {
            hessian_[row][(i - j) * value.stride] += stiffness * slope[i] * slope[j];
        }
    }
}

void ConvexCost::add_piece(const Term& term, double sign) {
    if (term.piece == 0) {
        add_to_model(term.value, sign * term.stiffness, sign * term.stiffness * term.value.offset);
    } else if (const double force = term.limits[term.piece < 0 ? 0 : 1]; force != 0.0) {
        add_to_model(term.value, 0.0, sign * force);
    }
}

// Solves for the step by a banded LDL factorisation, and returns the cost's curvature along it.
double ConvexCost::newton_step(Vector& step) const {
    const std::size_t size = x_.size();
    Vector downhill{};
    for (std::size_t row = known_; row < size; ++row) {
        downhill[row] -= gradient_at_zero_[row] + hessian_[row][0] * x_[row];
        for (std::size_t left = 1; left <= std::min(half_width, row); ++left) {
            downhill[row] -= hessian_[row][left] * x_[row - left];
            downhill[row - left] -= hessian_[row][left] * x_[row];
        }
    }

    // Rows of zeros below the last one let every loop run over the band's whole width.
    std::array<std::array<double, half_width + 1>, most_unknowns + half_width> factor{};
    std::array<double, most_unknowns + half_width> solved{};
    std::ranges::copy(hessian_, factor.begin());
    std::ranges::copy(downhill, solved.begin());
    double curvature = 0.0;
    for (std::size_t pivot = known_; pivot < size; ++pivot) {
        const double inverse = 1.0 / factor[pivot][0];
        for (std::size_t i = half_width; i > 0; --i) {
            const double ratio = factor[pivot + i][i] * inverse;
            for (std::size_t j = 1; j <= i; ++j) {
                factor[pivot + i][i - j] -= ratio * factor[pivot + j][j];
            }
            factor[pivot + i][i] = ratio;
            solved[pivot + i] -= ratio * solved[pivot];
        }
        curvature += solved[pivot] * solved[pivot] * inverse;
        solved[pivot] *= inverse;
    }
    for (std::size_t row = size; row-- > known_;) {
        for (std::size_t i = half_width; i > 0; --i) {
            solved[row] -= factor[row + i][i] * solved[row + i];
        }
        step[row] = solved[row];
    }
    return curvature;
}

void ConvexCost::find_kinks(const Vector& step) {
    Vector end{};
    std::ranges::transform(x_, step, end.begin(), std::plus{});
    kinks_.clear();
    for (std::size_t index = 0; index < terms_.size(); ++index) {
        const Term& term = terms_[index];
        const double last_force = term.stiffness * term.value.at(end);
        const int last_piece = term.piece_at(last_force);
        const int way = last_piece > term.piece ? 1 : -1;
        for (int piece = term.piece; piece != last_piece; piece += way) {
            const double past_limit = last_force - term.limits[piece + way > 0 || piece > 0 ? 1 : 0];
            const double change = term.stiffness * term.value.change_by(step);
            if (way * change > 0.0) {
                kinks_.push_back({std::max(0.0, 1.0 - past_limit / change), index, way});
            }
        }
    }
    std::ranges::sort(kinks_, {}, [](const Kink& kink) { return std::tie(kink.share, kink.term); });
}

// Returns the share of the step, up to all of it, at which the cost is least. Terms take the pieces that hold there.
double ConvexCost::line_search(const Vector& step, double curvature) {
    double share = 0.0;
    double slope = -curvature;
    for (const Kink& kink : kinks_) {
        const double slope_there = slope + curvature * (kink.share - share);
        if (slope_there >= 0.0) {
            break;
        }
        share = kink.share;
        slope = slope_there;

        Term& term = terms_[kink.term];
        add_piece(term, -1.0);
        term.piece += kink.way;
        add_piece(term, 1.0);
        const double change = term.value.change_by(step);
        curvature += (term.piece == 0 ? 1.0 : -1.0) * term.stiffness * change * change;
    }
    return curvature > 0.0 ? std::min(1.0, share - slope / curvature) : share;
}

void ConvexCost::minimize(int most_steps) {
    for (int taken = 0; taken < most_steps; ++taken) {
        Vector step{};
        const double curvature = newton_step(step);
        if (!(curvature > 1e-10)) {
            return;
        }
        find_kinks(step);
        const double share = line_search(step, curvature);
        for (std::size_t row = known_; row < x_.size(); ++row) {
            x_[row] += share * step[row];
        }
        if (kinks_.empty()) {
            return;
        }
    }
}

} // namespace hooke
