#include <hooke/camera/framing.hpp>

namespace hooke {

void Attractor::frame(Framing& framing) const {
    const Vec2 gap = framing.target.position - position;
    if (glm::dot(gap, gap) < radius * radius) {
        framing.pull_to(position, strength * (1.0F - glm::smoothstep(radius / 2.0F, radius, glm::length(gap))));
    }
}

} // namespace hooke
