#include <hooke/core/outline.hpp>

#include <algorithm>
#include <limits>
#include <numbers>

namespace hooke {

Vec2 Segment::nearest(Vec2 point) const {
    const Vec2 along = to - from;
    const float length_squared = glm::dot(along, along);
    if (length_squared == 0.0F) {
        return from;
    }
    return from + along * std::clamp(glm::dot(point - from, along) / length_squared, 0.0F, 1.0F);
}

Outline Outline::box(const Rect& rect) {
    return {{rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}}};
}

Outline Outline::ellipse(const Rect& rect) {
    const Vec2 radius = glm::abs(rect.size()) / 2.0F;
    // A chord of a circle cut in n parts sags by about r (pi / n)^2 / 2.
    const float needed = std::numbers::pi_v<float> * std::sqrt(2.0F * std::max(radius.x, radius.y));
    const int corners = 4 * static_cast<int>(std::fmin(std::fmax(std::ceil(needed / 4.0F), 2.0F), 64.0F));
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float degrees = 360.0F * static_cast<float>(corner) / static_cast<float>(corners);
        outline.points.push_back(rect.center() + radius * direction(degrees));
    }
    return outline;
}

std::size_t Outline::segment_count() const { return points.size() < 2 ? 0 : points.size() - (closed ? 0 : 1); }

Segment Outline::segment(std::size_t index) const { return {points[index], points[(index + 1) % points.size()]}; }

Rect Outline::bounds() const {
    Rect all = points.empty() ? Rect{} : Rect{points[0], points[0]};
    for (const Vec2 point : points) {
        all = all.joined({point, point});
    }
    return all;
}

float Outline::length() const {
    float total = 0.0F;
    for (std::size_t index = 0; index < segment_count(); ++index) {
        const auto [from, to] = segment(index);
        total += glm::distance(from, to);
    }
    return total;
}

Vec2 Outline::point_at(float distance) const {
    if (const float lap = closed ? length() : 0.0F; lap > 0.0F) {
        distance = glm::mod(distance, lap);
    }
    Vec2 reached = points.empty() ? Vec2{} : points[0];
    for (std::size_t index = 0; index < segment_count() && distance > 0.0F; ++index) {
        const auto [from, to] = segment(index);
        reached = approach(from, to, distance);
        distance -= glm::distance(from, to);
    }
    return reached;
}

float Outline::distance_along(Vec2 point) const {
    float best_gap = std::numeric_limits<float>::infinity();
    float best_distance = 0.0F;
    float walked = 0.0F;
    for (std::size_t index = 0; index < segment_count(); ++index) {
        const Segment piece = segment(index);
        const Vec2 foot = piece.nearest(point);
        if (const float gap = glm::distance(foot, point); gap < best_gap) {
            best_gap = gap;
            best_distance = walked + glm::distance(piece.from, foot);
        }
        walked += glm::distance(piece.from, piece.to);
    }
    return best_distance;
}

bool Outline::contains(Vec2 point) const {
    int winding = 0;
    for (std::size_t index = 0; closed && index < segment_count(); ++index) {
        const auto [from, to] = segment(index);
        const bool downward = to.y > point.y;
        if ((from.y > point.y) != downward && (cross(to - from, point - from) > 0.0F) == downward) {
            winding += downward ? 1 : -1;
        }
    }
    return winding != 0;
}

float Outline::signed_area() const {
    float twice = 0.0F;
    for (std::size_t index = 0; closed && index < segment_count(); ++index) {
        const auto [from, to] = segment(index);
        twice += cross(from - points[0], to - points[0]);
    }
    return twice / 2.0F;
}

Outline Outline::placed(Vec2 offset, float degrees) const {
    Outline moved = *this;
    for (Vec2& point : moved.points) {
        point = offset + rotated(point, degrees);
    }
    return moved;
}

} // namespace hooke
