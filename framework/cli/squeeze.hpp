#pragma once

#include <hooke/camera/camera.hpp>

#include <compare>
#include <string>
#include <tuple>

namespace hooke {

/// What the walls do to one view.
struct Squeeze {
    /// From the least trouble to the most. The camera is meant to pull in, and to overhang a corner or a door post.
    enum class Verdict { fits, pulls_in, overhangs, does_not_fit };

    Verdict verdict = Verdict::fits;
    float pull_in = 1.0F;
    float overhang = 0.0F; ///< World pixels.
    float masked = 0.0F;   ///< The share of the view that lies behind walls.

    /// Judges the camera's view. It does not fit if a quarter of it is behind walls, or a whole side at its smallest.
    static Squeeze of(const Camera& camera, const Walls& walls);
    /// Such as "pulls in to 1.25x".
    std::string text() const;

    auto operator<=>(const Squeeze& other) const {
        return std::tie(verdict, masked, overhang, pull_in) <=>
               std::tie(other.verdict, other.masked, other.overhang, other.pull_in);
    }
};

} // namespace hooke
