#pragma once

#include <hooke/camera/walls.hpp>

#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// A wall's face, with what the solver keeps asking about it.
struct NearFace : Segment {
    Vec2 normal{};          ///< Towards the open side.
    Vec2 back{};            ///< The way from `from` along the face before.
    Vec2 onward{};          ///< The way from `to` along the face after.
    bool from_juts = false; ///< The corner at `from` points into the open.
    bool to_juts = false;
    float margin = 0.0F;
    bool masks = true; ///< False for a room's face: what lies behind it is no secret.

    /// How far `point` is in front of the face's line.
    float height_of(Vec2 point) const { return glm::dot(point - from, normal); }
    /// The way from `from` to `to`.
    Vec2 along() const { return -perpendicular(normal); }
};

/// The walls that one camera keeps to.
struct WallSet {
    const Walls* level = nullptr;
    const Walls* room = nullptr;
    float margin = 0.0F; ///< From the level's walls only, so that a room of exactly one screen fits.

    /// Whether `point` is open in both.
    bool is_open(Vec2 point) const;
    /// The nearer hit in either, drawn back by the margin.
    std::optional<WallHit> raycast(Vec2 from, Vec2 to) const;
};

/// The faces near a camera, found once a tick by Box2D's broad phase.
class Surroundings {
public:
    Surroundings();

    /// Finds the faces in `area`.
    void gather(const WallSet& walls, const Rect& area);
    /// What was found.
    std::span<const NearFace> faces() const { return faces_; }
    /// The distance from `point` to the nearest face.
    float clearance(Vec2 point) const;
    /// Whether no face lies across the way between two points.
    bool is_clear(Vec2 from, Vec2 to) const { return clear_share(from, to) == 1.0F; }
    /// The share of that way that comes before the first face.
    float clear_share(Vec2 from, Vec2 to) const;

private:
    void gather_from(const Walls* walls, const Rect& area, float margin, bool masks);

    std::vector<WallFace> found_;
    std::vector<NearFace> faces_;
};

/// The pixels by which floats may be off this far from the origin, where that is enough to show.
inline float rounding_at(Vec2 point) {
    return std::max(0.0F, (std::abs(point.x) + std::abs(point.y)) * 0x1p-22F - 0.004F);
}

} // namespace hooke
