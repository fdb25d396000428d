#pragma once

#include <hooke/camera/view.hpp>

#include <algorithm>
#include <span>

namespace hooke::test {

/// The most that a view corner's velocity may change in a frame, in px/s, for a view 360 px high.
inline constexpr float jolt_limit = 180;

/// The greatest change in the velocity of a corner from one view to the next, in px/s, at 60 views a second.
inline float worst_jolt(std::span<const View> film) {
    float worst = 0;
    for (std::size_t at = 2; at < film.size(); ++at) {
        const std::array corners{film[at - 2].corners(), film[at - 1].corners(), film[at].corners()};
        for (std::size_t i = 0; i < 4; ++i) {
            worst = std::max(worst, 60 * glm::length(corners[0].at(i) - 2.0F * corners[1].at(i) + corners[2].at(i)));
        }
    }
    return worst;
}

} // namespace hooke::test
