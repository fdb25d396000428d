#pragma once

#include "camera/mount/face.hpp"

#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// The walls that one camera keeps to, and those of their faces that are near it.
class NearbyWalls {
public:
    NearbyWalls();

    /// Keeps to a level's walls, at `margin`, and to those of a room. Either may be null, and must outlive its use.
    void keep_to(const Walls* level, const Walls* room, float margin);
    /// Finds the faces in `area`, as finely as a view with this unit needs them.
    void gather(const Rect& area, float unit);
    /// Widens that area to hold `box`.
    void include(const Box& box);

    /// What `gather` found.
    std::span<const Face> faces() const { return faces_; }
    /// The level's walls, or null.
    const Walls* level() const { return level_; }
    /// The first wall on the way between two points, drawn in by its margin if that is asked for.
    std::optional<WallHit> raycast(Vec2 from, Vec2 to, bool with_margin = false) const;
    /// How far `box` reaches past the level's walls, seen from `eye`.
    float overhang(const Box& box, Vec2 eye) const;

    /// The point that walls are seen from: the nearest to `point` that is well in the open.
    /// For a point on a wall, it is on the side of `earlier`. Spoils what `gather` found.
    Vec2 find_eye(Vec2 point, Vec2 earlier, float unit);

private:
    bool is_open(Vec2 point) const;
    void gather_from(const Walls* walls, const Rect& area, float tolerance);
    std::optional<Vec2> nearest_open(Vec2 point, float reach, float unit);

    const Walls* level_ = nullptr;
    const Walls* room_ = nullptr;
    float margin_ = 0.0F;
    bool eye_is_open_ = true; // false if the room and the level have no open point in common
    Rect gathered_{};
    float unit_ = 1.0F;
    std::vector<WallFace> found_;
    std::vector<Face> faces_;
};

/// Whether `target` is beyond a wall, rather than only too near to it to be the eye.
inline bool is_beyond_wall(Vec2 target, Vec2 eye, float unit) {
    return glm::distance(eye, target) > 3.0F * tuning::eye_clearance * unit;
}

/// The pixels by which floats may be off at `point`.
inline float rounding_at(Vec2 point) { return (std::abs(point.x) + std::abs(point.y)) * 0x1p-23F; }

} // namespace hooke
