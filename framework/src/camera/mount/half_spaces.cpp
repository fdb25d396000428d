#include "camera/mount/half_spaces.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace hooke {
namespace {

// Seidel's method. If the best point so far breaks the next rule, the new best lies on that rule's plane: so solve the
// earlier rules again within that plane. `freedom` projects onto the directions that are still open.
glm::dvec3 nearest_within(glm::dvec3 start, const glm::dmat3& freedom, std::span<const HalfSpace> spaces) {
    glm::dvec3 best = start;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        const auto& [normal, limit] = spaces[i];
        if (glm::dot(normal, best) <= limit + 1e-7) {
            continue;
        }
        const glm::dvec3 way = freedom * normal;
        if (const double grip = glm::dot(way, way); grip > 1e-14) {
            best = nearest_within(start - way * ((glm::dot(normal, start) - limit) / grip),
                                  freedom - glm::outerProduct(way, way / grip), spaces.first(i));
        }
    }
    return best;
}

} // namespace

glm::dvec3 nearest_inside(glm::dvec3 point, std::span<const HalfSpace> spaces) {
    return nearest_within(point, glm::dmat3{1.0}, spaces);
}

} // namespace hooke
