#pragma once

#include <hooke/camera/view.hpp>

#include <algorithm>
#include <cmath>

namespace hooke {

/// A view made ready to tell which of many things it may show.
class Culler {
public:
    /// Has a little to spare on each side, since art may be snapped into sight.
    explicit Culler(const View& view)
        : center_{view.pose.position}, axis_{direction(view.pose.angle)},
          half_{view.size / (2.0F * view.pose.zoom) + spare}, bounds_{view.bounds().grown(2.0F * spare)},
          upright_{axis_.y == 0.0F} {}

    /// The upright world rectangle that holds the view.
    const Rect& bounds() const { return bounds_; }

    /// False if a circle is surely out of sight.
    bool sees(Vec2 center, float radius) const {
        const Vec2 away = center - center_;
        const Vec2 local = upright_ ? away : Vec2{glm::dot(axis_, away), cross(axis_, away)};
        return std::max(std::abs(local.x) - half_.x, std::abs(local.y) - half_.y) <= radius;
    }

private:
    static constexpr float spare = 2.0F; // world pixels

    Vec2 center_;
    Vec2 axis_;
    Vec2 half_;
    Rect bounds_;
    bool upright_;
};

} // namespace hooke
