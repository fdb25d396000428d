#include "camera/mount/nearby_walls.hpp"

#include <algorithm>

namespace hooke {

NearbyWalls::NearbyWalls() {
    constexpr std::size_t usual_most = 512; // so that a tick allocates nothing
    found_.reserve(usual_most);
    faces_.reserve(usual_most);
}

void NearbyWalls::keep_to(const Walls* level, const Walls* room, float margin) {
    level_ = level;
    room_ = room;
    margin_ = margin;
}

void NearbyWalls::gather(const Rect& area, float unit) {
    gathered_ = area;
    unit_ = unit;
    faces_.clear();
    gather_from(level_, area, tuning::curve_tolerance * unit);
    gather_from(room_, area, tuning::curve_tolerance * unit);
}

void NearbyWalls::include(const Box& box) {
    const Rect area = box.bounds().grown(tuning::mask_bleed * box.unit() + margin_);
    if (!gathered_.contains(area.min) || !gathered_.contains(area.max)) {
        gather(gathered_.joined(area), unit_);
    }
}

void NearbyWalls::gather_from(const Walls* walls, const Rect& area, float tolerance) {
    found_.clear();
    if (walls) {
        walls->find_faces(area, found_, tolerance);
    }
    for (const WallFace& face : found_) {
        // A room has no margin, so that one of exactly a screen fits.
        const bool of_room = walls == room_;
        if (face.from != face.to) {
            faces_.push_back({face, perpendicular(normalized(face.to - face.from)), of_room ? 0.0F : margin_, of_room});
        }
    }
}

std::optional<WallHit> NearbyWalls::raycast(Vec2 from, Vec2 to, bool with_margin) const {
    std::optional<WallHit> hit = level_ ? level_->raycast(from, to) : std::nullopt;
    if (hit && with_margin) {
        hit->point += hit->normal * margin_;
    }
    const std::optional<WallHit> in_room = room_ ? room_->raycast(from, to) : std::nullopt;
    return in_room && (!hit || in_room->fraction < hit->fraction) ? in_room : hit;
}

float NearbyWalls::overhang(const Box& box, Vec2 eye) const {
    // A view that crosses any wall crosses one that faces an open point within it.
    const bool holds_eye = box.contains(eye);
    const Vec2 viewpoint = holds_eye ? eye : box.center;
    const Rect area = box.bounds().grown(tuning::curve_tolerance * box.unit());
    float deepest = (holds_eye && eye_is_open_) || !level_ || level_->is_open(viewpoint) ? 0.0F : box.unit();
    for (const Face& face : faces_) {
        if (!face.of_room && face.bounds().overlaps(area) && face.height_of(viewpoint) >= 0.0F &&
            face.depth_in(box) > 0.0F) {
            deepest = std::max(deepest, face.separator(box, viewpoint).depth);
        }
    }
    return deepest > tuning::touching * box.unit() ? deepest : 0.0F;
}

bool NearbyWalls::is_open(Vec2 point) const {
    return (level_ == nullptr || level_->is_open(point)) && (room_ == nullptr || room_->is_open(point));
}

Vec2 NearbyWalls::find_eye(Vec2 point, Vec2 earlier, float unit) {
    const float clearance = tuning::eye_clearance * unit + rounding_at(point);
    gather(Rect{point, point}.grown(2.0F * clearance), unit);
    eye_is_open_ = true;
    Vec2 eye = point;
    for (const Face& face : faces_) {
        if (face.height_of(earlier) > 0.0F && glm::distance(face.nearest(eye), eye) < clearance) {
            eye += face.normal * (clearance - face.height_of(eye));
        }
    }
    if (is_open(eye)) {
        return eye;
    }
    for (int doublings = 0; std::ldexp(unit, doublings) < 8.0F * world_limit; ++doublings) {
        if (const std::optional<Vec2> open = nearest_open(point, std::ldexp(unit, doublings), unit)) {
            return *open;
        }
    }
    eye_is_open_ = false;
    return point;
}

std::optional<Vec2> NearbyWalls::nearest_open(Vec2 point, float reach, float unit) {
    gather(Rect{point, point}.grown(reach), unit);
    std::optional<Vec2> nearest;
    for (const Face& face : faces_) {
        const float clearance = tuning::eye_clearance * unit + rounding_at(face.from);
        const Vec2 foot = approach(face.nearest(point), (face.from + face.to) / 2.0F, clearance);
        const Vec2 candidate = foot + face.normal * clearance;
        if (const float distance = glm::distance(candidate, point); distance < reach && is_open(candidate)) {
            nearest = candidate;
            reach = distance;
        }
    }
    return nearest;
}

} // namespace hooke
