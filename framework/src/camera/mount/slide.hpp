#pragma once

#include <glm/vec3.hpp>

#include <algorithm>

namespace hooke {

/// Carries the view from one room to the next in a given time: a gap in x, y and the logarithm of the zoom, which
/// closes along the Hermite cubic that starts with the view's speed and ends at rest.
struct Slide {
    glm::vec3 first_gap{};
    glm::vec3 first_velocity{};
    float seconds = 0.0F;
    float elapsed = 0.0F;

    bool is_running() const { return elapsed < seconds; }

    glm::vec3 gap() const {
        const float left = is_running() ? 1.0F - elapsed / seconds : 0.0F;
        return (first_gap * (3.0F - 2.0F * left) + first_velocity * std::min(elapsed, seconds)) * left * left;
    }

    /// Goes on from where something has pushed the view over the last `dt`, at the speed of that, to end on time.
    void push(glm::vec3 by, float dt) {
        const float done = elapsed / seconds;
        const glm::vec3 velocity =
            (first_velocity * (1.0F - 3.0F * done) - first_gap * (6.0F * done / seconds)) * (1.0F - done);
        *this = {gap() + by, velocity + by / dt, seconds - elapsed};
    }
};

} // namespace hooke
