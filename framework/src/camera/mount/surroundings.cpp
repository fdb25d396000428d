#include "camera/mount/surroundings.hpp"

#include "camera/mount/box.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr std::size_t usual_face_count = 512; // more than this near one view costs an allocation, once

Vec2 way_between(Vec2 from, Vec2 to) { return from == to ? Vec2{} : glm::normalize(to - from); }

// A rim that turns left, or doubles back, points into the open.
bool juts(Vec2 way_in, Vec2 way_out) { return cross(way_in, way_out) < 0.0F || way_in == -way_out; }

} // namespace

bool WallSet::is_open(Vec2 point) const {
    return (level == nullptr || level->is_open(point)) && (room == nullptr || room->is_open(point));
}

std::optional<WallHit> WallSet::raycast(Vec2 from, Vec2 to) const {
    std::optional<WallHit> hit = level ? level->raycast(from, to) : std::nullopt;
    const std::optional<WallHit> room_hit = room ? room->raycast(from, to) : std::nullopt;
    if (room_hit && (!hit || room_hit->fraction < hit->fraction)) {
        return room_hit;
    }
    if (hit) {
        hit->point += hit->normal * margin;
    }
    return hit;
}

Surroundings::Surroundings() {
    found_.reserve(usual_face_count);
    faces_.reserve(usual_face_count);
}

void Surroundings::gather(const WallSet& walls, const Rect& area) {
    faces_.clear();
    gather_from(walls.level, area.grown(walls.margin), walls.margin, true);
    gather_from(walls.room, area, 0.0F, false);
}

void Surroundings::gather_from(const Walls* walls, const Rect& area, float margin, bool masks) {
    found_.clear();
    if (walls) {
        walls->find_faces(area, found_);
    }
    for (const WallFace& face : found_) {
        if (face.from == face.to) {
            continue; // far from the origin, a short face rounds to nothing
        }
        const Vec2 along = way_between(face.from, face.to);
        const Vec2 back = way_between(face.from, face.before);
        const Vec2 onward = way_between(face.to, face.after);
        faces_.push_back({{face.from, face.to},
                          perpendicular(along),
                          back,
                          onward,
                          juts(-back, along),
                          juts(along, onward),
                          margin + rounding_at(face.from),
                          masks});
    }
}

float Surroundings::clearance(Vec2 point) const {
    float nearest = unlimited;
    for (const NearFace& face : faces_) {
        if (std::abs(face.height_of(point)) < nearest) {
            nearest = std::min(nearest, glm::distance(point, face.nearest(point)));
        }
    }
    return nearest;
}

float Surroundings::clear_share(Vec2 from, Vec2 to) const {
    float share = 1.0F;
    for (const NearFace& face : faces_) {
        const float start = face.height_of(from);
        const float end = face.height_of(to);
        if (start >= 0.0F && end < 0.0F &&
            cross(to - from, face.from - from) * cross(to - from, face.to - from) <= 0.0F) {
            share = std::min({share, start / (start - end), 0.999F});
        }
    }
    return share;
}

} // namespace hooke
