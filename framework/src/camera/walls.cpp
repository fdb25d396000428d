#include <hooke/camera/walls.hpp>

#include <hooke/core/error.hpp>

#include "camera/strip_tree.hpp"

#include <box2d/b2_dynamic_tree.h>
#include <box2d/b2_edge_shape.h>

#include <algorithm>
#include <map>

namespace hooke {
namespace {

constexpr float straight_enough = 1.0F / 64.0F; // px, which `unite` rounds to as well

b2Vec2 to_b2(Vec2 point) { return {point.x, point.y}; }
Vec2 from_b2(b2Vec2 point) { return {point.x, point.y}; }

void check_in_world(Vec2 point) {
    if (!Rect{}.grown(world_limit).contains(point)) {
        throw Error{"a camera wall reaches ({}, {}); keep it within {} px of the origin", point.x, point.y,
                    world_limit};
    }
}

// A polyline's corners, there and back again: a ring with no area, open on both sides.
Outline ring_of_line(const Outline& line) {
    std::vector<Vec2> corners;
    for (const Vec2 point : line.points) {
        if (!corners.empty() && glm::distance(corners.back(), point) < straight_enough) {
            continue;
        }
        if (corners.size() > 1 && Segment{corners.end()[-2], point}.nearest(corners.back()) == corners.back()) {
            corners.pop_back();
        }
        corners.push_back(point);
    }
    Outline ring{corners};
    if (corners.size() > 2) {
        ring.points.insert(ring.points.end(), corners.rbegin() + 1, corners.rend() - 1);
    }
    return ring;
}

// The rings of a wall, with the open side on their right.
std::vector<Outline> rings_of_wall(const Outline& shape) {
    std::ranges::for_each(shape.points, check_in_world);
    std::vector<Outline> rings = unite({&shape, 1});
    for (Outline& ring : rings) {
        std::ranges::reverse(ring.points);
    }
    if (rings.empty()) {
        rings.push_back(ring_of_line(shape));
    }
    return rings;
}

} // namespace

// One ring of a wall, or of the bounds: what the broad phase holds.
struct PlacedRing {
    StripTree ring;
    WallId wall;
    WallStyle style;
    b2Transform placement{{0.0F, 0.0F}, b2Rot{0.0F}};
    int proxy = b2_nullNode; // none while the wall is off

    Vec2 to_world(Vec2 point) const { return from_b2(b2Mul(placement, to_b2(point))); }
    Vec2 to_local(Vec2 point) const { return from_b2(b2MulT(placement, to_b2(point))); }

    // How often the ring winds clockwise round a point.
    int winding_at(Vec2 world) const {
        const Vec2 point = to_local(world);
        const auto is_to_the_left = [point](const StripTree::Run& run) {
            return run.bounds.min.x <= point.x && run.bounds.min.y <= point.y && point.y < run.bounds.max.y;
        };
        int winding = 0;
        ring.search(0.0F, is_to_the_left, [&](const StripTree::Run& face) {
            const bool rises = face.chord.to.y < face.chord.from.y;
            const auto [top, bottom] = rises ? Segment{face.chord.to, face.chord.from} : face.chord;
            if (cross(bottom - top, point - top) < 0.0F) {
                winding += rises ? 1 : -1;
            }
        });
        return winding;
    }
};

namespace {

// The upright rectangle that holds `rect` once each corner has been moved.
template <class Move>
Rect moved_bounds(const Rect& rect, const Move& move) {
    Rect all{move(rect.min), move(rect.min)};
    for (const Vec2 corner : {Vec2{rect.max.x, rect.min.y}, rect.max, Vec2{rect.min.x, rect.max.y}}) {
        all = all.joined({move(corner), move(corner)});
    }
    return all;
}

template <class Visit>
void visit_rings(const b2DynamicTree& tree, const Rect& area, const Visit& visit) {
    struct {
        const b2DynamicTree& tree;
        const Visit& visit;

        bool QueryCallback(int proxy) { // NOLINT(readability-identifier-naming): Box2D's name
            visit(*static_cast<const PlacedRing*>(tree.GetUserData(proxy)));
            return true;
        }
    } query{tree, visit};
    tree.Query(&query, {to_b2(area.min), to_b2(area.max)});
}

struct NearestHit {
    const b2DynamicTree& tree;
    std::optional<WallHit> hit{};

    float RayCastCallback(b2RayCastInput ray, int proxy) { // NOLINT(readability-identifier-naming): Box2D's name
        const auto& placed = *static_cast<const PlacedRing*>(tree.GetUserData(proxy));
        const Vec2 from = placed.to_local(from_b2(ray.p1));
        const Vec2 to = placed.to_local(from_b2(ray.p2));
        const Rect reach{glm::min(from, to), glm::max(from, to)};
        const auto is_in_reach = [&reach](const StripTree::Run& run) { return run.bounds.overlaps(reach); };
        placed.ring.search(0.0F, is_in_reach, [&](const StripTree::Run& face) {
            b2EdgeShape edge;
            edge.SetTwoSided(to_b2(face.chord.from), to_b2(face.chord.to));
            if (b2RayCastOutput found{}; edge.RayCast(&found, ray, placed.placement, 0)) {
                ray.maxFraction = found.fraction;
                hit = {from_b2(ray.p1 + found.fraction * (ray.p2 - ray.p1)), from_b2(found.normal), found.fraction};
            }
        });
        return ray.maxFraction;
    }
};

} // namespace

struct Walls::World {
    b2DynamicTree tree;
    std::map<WallId, std::vector<PlacedRing>> walls; // the bounds are among them
    WallId bounds{};
    WallStyle outside;
    std::optional<Rect> extent;
    std::uint32_t walls_added = 0;
    std::uint64_t revision = 0;

    WallId add(std::span<const Outline> rings, WallStyle style) {
        const WallId wall{++walls_added};
        std::vector<PlacedRing>& placed = walls[wall];
        for (const Outline& ring : rings) {
            if (ring.points.size() > 1) {
                placed.push_back({StripTree{ring}, wall, style});
            }
        }
        enable(placed, true);
        return wall;
    }

    void enable(std::span<PlacedRing> rings, bool enabled) {
        for (PlacedRing& placed : rings) {
            if (placed.proxy != b2_nullNode) {
                tree.DestroyProxy(placed.proxy);
            }
            const Rect area = moved_bounds(placed.ring.bounds(), [&](Vec2 corner) { return placed.to_world(corner); });
            placed.proxy = enabled ? tree.CreateProxy({to_b2(area.min), to_b2(area.max)}, &placed) : b2_nullNode;
        }
        ++revision;
    }

    std::span<PlacedRing> rings_of(WallId wall) {
        const auto found = walls.find(wall);
        if (found == walls.end() || wall == bounds) {
            throw Error{"there is no camera wall {}; it was removed, or belongs to other walls",
                        static_cast<std::uint32_t>(wall)};
        }
        return found->second;
    }
};

Walls::Walls() : world_{std::make_unique<World>()} {}
Walls::Walls(Walls&& other) noexcept = default;
Walls& Walls::operator=(Walls&& other) noexcept = default;
Walls::~Walls() = default;

void Walls::set_bounds(std::span<const Outline> shapes, WallStyle style) {
    const std::vector<Outline> rings = unite(shapes);
    if (const auto old = world_->walls.extract(world_->bounds)) {
        world_->enable(old.mapped(), false);
    }
    world_->bounds = world_->add(rings, style);
    world_->outside = style;
    world_->extent.reset();
    for (const Outline& ring : rings) {
        world_->extent = ring.bounds().joined(world_->extent.value_or(ring.bounds()));
    }
}

WallId Walls::add(const Outline& shape, WallStyle style) { return world_->add(rings_of_wall(shape), style); }

void Walls::place(WallId wall, Vec2 offset, float degrees) {
    check_in_world(offset);
    if (!std::isfinite(degrees)) {
        throw Error{"a camera wall cannot turn by {} degrees", degrees};
    }
    for (PlacedRing& placed : world_->rings_of(wall)) {
        placed.placement.Set(to_b2(offset), glm::radians(degrees));
        world_->enable({&placed, 1}, placed.proxy != b2_nullNode);
    }
}

void Walls::enable(WallId wall, bool enabled) { world_->enable(world_->rings_of(wall), enabled); }

void Walls::remove(WallId wall) {
    enable(wall, false);
    world_->walls.erase(wall);
}

std::optional<WallHit> Walls::raycast(Vec2 from, Vec2 to) const {
    const float length = glm::distance(from, to);
    NearestHit nearest{world_->tree};
    if (std::isfinite(length) && length > b2_epsilon) { // Box2D aborts on any other ray
        world_->tree.RayCast(&nearest, {to_b2(from), to_b2(to), 1.0F});
    }
    return nearest.hit;
}

Space Walls::space_at(Vec2 point) const {
    // The bounds wind clockwise and walls the other way, so each count is below zero inside what it counts.
    int masked = 0;
    int unmasked = 0;
    (world_->outside.masked ? masked : unmasked) = world_->extent ? -1 : 0;
    visit_rings(world_->tree, {point, point}, [&](const PlacedRing& placed) {
        (placed.style.masked ? masked : unmasked) += placed.winding_at(point);
    });
    if (masked < 0) {
        return Space::masked_wall;
    }
    return unmasked < 0 ? Space::unmasked_wall : Space::open;
}

void Walls::find_faces(const Rect& area, std::vector<WallFace>& faces, float tolerance) const {
    visit_rings(world_->tree, area, [&](const PlacedRing& placed) {
        const Rect local = moved_bounds(area, [&](Vec2 corner) { return placed.to_local(corner); });
        const auto is_in_area = [&local](const StripTree::Run& run) { return run.bounds.overlaps(local); };
        placed.ring.search(tolerance, is_in_area, [&](const StripTree::Run& run) {
            const Segment chord{placed.to_world(run.chord.from), placed.to_world(run.chord.to)};
            faces.push_back({chord, placed.wall, run.bulge, placed.style.masked});
        });
    });
}

std::optional<Rect> Walls::extent() const { return world_->extent; }
std::uint64_t Walls::revision() const { return world_->revision; }

} // namespace hooke
