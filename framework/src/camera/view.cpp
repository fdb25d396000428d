#include <hooke/camera/view.hpp>

namespace hooke {
namespace {

// Takes `from` to `to`, and turns and scales about it so that the x axis becomes `x_axis`.
glm::mat3 similarity(Vec2 from, Vec2 x_axis, Vec2 to) {
    const Vec2 y_axis = perpendicular(x_axis);
    return {glm::vec3{x_axis, 0.0F}, glm::vec3{y_axis, 0.0F}, glm::vec3{to - from.x * x_axis - from.y * y_axis, 1.0F}};
}

} // namespace

glm::mat3 View::matrix() const { return similarity(pose.position, direction(-pose.angle) * pose.zoom, size / 2.0F); }

glm::mat3 View::inverse() const { return similarity(size / 2.0F, direction(pose.angle) / pose.zoom, pose.position); }

std::array<Vec2, 4> View::corners() const {
    const Vec2 axis = direction(pose.angle) / (2.0F * pose.zoom);
    const Vec2 right = axis * size.x;
    const Vec2 down = perpendicular(axis) * size.y;
    const Vec2 center = pose.position;
    return {center - (right + down), center + (right - down), center + (right + down), center - (right - down)};
}

Rect View::bounds() const {
    Rect all{pose.position, pose.position};
    for (const Vec2 corner : corners()) {
        all = all.joined({corner, corner});
    }
    return all;
}

View View::parallax(Vec2 factor, Vec2 origin) const {
    View shifted = *this;
    shifted.pose.position -= (1.0F - factor) * (pose.position - origin);
    return shifted;
}

} // namespace hooke
