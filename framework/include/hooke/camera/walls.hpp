#pragma once

#include <hooke/core/outline.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// Names a wall that was added to `Walls`. Using it after `Walls::remove` is an `Error`.
enum class WallId : std::uint32_t {};

/// One straight piece of a wall. Looking from `from` to `to`, the open side is on the right.
///
/// A polyline is open on both sides, so each of its pieces has two faces.
struct WallFace : Segment {
    WallId wall{};      ///< What it belongs to. The bounds have an id too.
    float bulge = 0.0F; ///< Where it stands in for a curve, how far that curve reaches into the open.
    bool masked = true; ///< As in `WallStyle`.
};

/// How a wall, or the outside of the bounds, looks when a view reaches past it.
struct WallStyle {
    bool masked = true; ///< False where the art behind it is meant to be seen.
};

/// What lies at a point. Where walls overlap, the later one here counts.
enum class Space { open, unmasked_wall, masked_wall };

/// Where a ray met a wall.
struct WallHit {
    Vec2 point{};
    Vec2 normal{};         ///< Of length 1, towards the ray's start.
    float fraction = 0.0F; ///< Of the ray's length.
};

/// What a view may not cross: the bounds that it stays inside, and the walls that it stays out of.
///
/// They stand in a Box2D broad phase of their own, which any number of cameras can share. Changes work at once.
class Walls {
public:
    /// No bounds and no walls.
    Walls();
    Walls(Walls&& other) noexcept;
    Walls& operator=(Walls&& other) noexcept;
    ~Walls();

    /// Replaces the bounds with the union of these polygons, which may touch, overlap, cross and wind either way.
    /// With none, the world is boundless. Throws `Error` for a point beyond `world_limit`, and then changes nothing.
    void set_bounds(std::span<const Outline> shapes, WallStyle style = {});
    /// Replaces the bounds with one polygon.
    void set_bounds(const Outline& shape, WallStyle style = {}) { set_bounds({&shape, 1}, style); }

    /// Adds a polygon as an island or a door, or a polyline as a thin wall.
    WallId add(const Outline& shape, WallStyle style = {});
    /// Puts a wall where its shape would be if turned about the origin and then moved by `offset`.
    void place(WallId wall, Vec2 offset, float degrees = 0.0F);
    /// Switches a wall on or off.
    void enable(WallId wall, bool enabled);
    /// Takes a wall away for good.
    void remove(WallId wall);

    /// The first wall on the way from one point to another.
    std::optional<WallHit> raycast(Vec2 from, Vec2 to) const;
    /// Whether `point` is inside the bounds and outside every island.
    bool is_open(Vec2 point) const { return space_at(point) == Space::open; }
    /// What lies at `point`.
    Space space_at(Vec2 point) const;
    /// Appends each face that may touch `area`. One face stands in for a run that strays from it by under `tolerance`.
    void find_faces(const Rect& area, std::vector<WallFace>& faces, float tolerance = 0.0F) const;
    /// The rectangle that holds the bounds, if there are any.
    std::optional<Rect> extent() const;
    /// A number that changes whenever the walls do.
    std::uint64_t revision() const;

private:
    struct World;
    std::unique_ptr<World> world_;
};

} // namespace hooke
