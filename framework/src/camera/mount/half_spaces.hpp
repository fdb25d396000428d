#pragma once

#include <glm/vec3.hpp>

#include <span>

namespace hooke {

/// The points `p` with `dot(normal, p) <= limit`.
struct HalfSpace {
    glm::dvec3 normal;
    double limit;
};

/// The point that is in every half space and nearest to `point`. They must have a point in common.
glm::dvec3 nearest_inside(glm::dvec3 point, std::span<const HalfSpace> spaces);

} // namespace hooke
