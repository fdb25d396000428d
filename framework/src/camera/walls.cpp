#include <hooke/camera/walls.hpp>

#include <hooke/core/error.hpp>

#include <box2d/b2_body.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <map>

namespace hooke {
namespace {

// Box2D pads each edge by 0.11 of its units, which is then under 2 px. A power of two keeps coordinates exact.
constexpr float pixels_per_unit = 16.0F;
constexpr float straight_enough = 1.0F / 64.0F; // px

b2Vec2 to_units(Vec2 point) { return {point.x / pixels_per_unit, point.y / pixels_per_unit}; }
Vec2 from_units(b2Vec2 point) { return Vec2{point.x, point.y} * pixels_per_unit; }

void check_in_world(Vec2 point) {
    if (!Rect{}.grown(world_limit).contains(point)) {
        throw Error{"a camera wall reaches ({}, {}); keep it within {} px of the origin", point.x, point.y,
                    world_limit};
    }
}

// A polyline's corners, there and back again: a rim with no area, open on both sides.
Outline rim_of_line(const Outline& line) {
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
    Outline rim{corners};
    if (corners.size() > 2) {
        rim.points.insert(rim.points.end(), corners.rbegin() + 1, corners.rend() - 1);
    }
    return rim;
}

// The rims of a wall, with the open side on their right.
std::vector<Outline> rims_of_wall(const Outline& shape) {
    std::ranges::for_each(shape.points, check_in_world);
    std::vector<Outline> rims = unite({&shape, 1});
    for (Outline& rim : rims) {
        std::ranges::reverse(rim.points);
    }
    if (rims.empty()) {
        rims.push_back(rim_of_line(shape));
    }
    return rims;
}

// Each face is a fixture of its own, since a query does not tell which link of a chain it found.
void add_faces(b2Body& body, const Outline& rim) {
    const std::size_t count = rim.points.size();
    const auto corner = [&](std::size_t index) { return to_units(rim.points[index % count]); };
    for (std::size_t i = 0; count > 1 && i < count; ++i) {
        b2EdgeShape edge;
        edge.SetOneSided(corner(i + count - 1), corner(i), corner(i + 1), corner(i + 2));
        edge.m_oneSided = false; // the neighbours are kept, but rays stop on both sides
        body.CreateFixture(&edge, 0.0F);
    }
}

WallFace face_of(const b2Fixture& fixture) {
    const auto& edge = static_cast<const b2EdgeShape&>(*fixture.GetShape());
    const auto placed = [&](b2Vec2 point) { return from_units(fixture.GetBody()->GetWorldPoint(point)); };
    return {{placed(edge.m_vertex1), placed(edge.m_vertex2)}, placed(edge.m_vertex0), placed(edge.m_vertex3)};
}

template <class Visit>
void visit_fixtures(const b2World& world, const Rect& area, Visit visit) {
    struct Query : b2QueryCallback {
        explicit Query(Visit& action) : visit{action} {}
        bool ReportFixture(b2Fixture* fixture) override {
            visit(*fixture);
            return true;
        }
        Visit& visit;
    } query{visit};
    world.QueryAABB(&query, {to_units(area.min), to_units(area.max)});
}

struct NearestHit : b2RayCastCallback {
    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& point, const b2Vec2& normal, float fraction) override {
        hit = WallHit{from_units(point), {normal.x, normal.y}, fraction};
        return fraction;
    }
    std::optional<WallHit> hit;
};

} // namespace

struct Walls::World {
    b2World edges{{0.0F, 0.0F}};
    b2Body* bounds = nullptr;
    std::optional<Rect> extent;
    std::map<WallId, b2Body*> walls;
    std::uint32_t walls_added = 0;
    std::uint64_t revision = 0;

    b2Body* make_body(std::span<const Outline> rims) {
        const b2BodyDef definition;
        b2Body* body = edges.CreateBody(&definition);
        for (const Outline& rim : rims) {
            add_faces(*body, rim);
        }
        ++revision;
        return body;
    }

    b2Body& to_change(WallId wall) {
        const auto found = walls.find(wall);
        if (found == walls.end()) {
            throw Error{"there is no camera wall {}; it was removed, or belongs to other walls",
                        static_cast<std::uint32_t>(wall)};
        }
        ++revision;
        return *found->second;
    }
};

Walls::Walls() : world_{std::make_unique<World>()} {}
Walls::Walls(Walls&& other) noexcept = default;
Walls& Walls::operator=(Walls&& other) noexcept = default;
Walls::~Walls() = default;

void Walls::set_bounds(std::span<const Outline> shapes) {
    const std::vector<Outline> rims = unite(shapes);
    if (world_->bounds) {
        world_->edges.DestroyBody(world_->bounds);
    }
    world_->bounds = world_->make_body(rims);
    world_->extent.reset();
    for (const Outline& rim : rims) {
        world_->extent = rim.bounds().joined(world_->extent.value_or(rim.bounds()));
    }
}

WallId Walls::add(const Outline& shape) {
    b2Body* body = world_->make_body(rims_of_wall(shape));
    const WallId wall{++world_->walls_added};
    world_->walls.emplace(wall, body);
    return wall;
}

void Walls::place(WallId wall, Vec2 offset, float degrees) {
    check_in_world(offset);
    if (!std::isfinite(degrees)) {
        throw Error{"a camera wall cannot turn by {} degrees", degrees};
    }
    world_->to_change(wall).SetTransform(to_units(offset), glm::radians(degrees));
}

void Walls::enable(WallId wall, bool enabled) { world_->to_change(wall).SetEnabled(enabled); }

void Walls::remove(WallId wall) {
    world_->edges.DestroyBody(&world_->to_change(wall));
    world_->walls.erase(wall);
}

std::optional<WallHit> Walls::raycast(Vec2 from, Vec2 to) const {
    const float length = (to_units(to) - to_units(from)).Length();
    NearestHit nearest;
    if (std::isfinite(length) && length > b2_epsilon) { // Box2D aborts on any other ray
        world_->edges.RayCast(&nearest, to_units(from), to_units(to));
    }
    return nearest.hit;
}

bool Walls::is_open(Vec2 point) const {
    // Walk in from far to the left, and count the ways into and out of open space.
    int openness = world_->extent ? 0 : 1;
    visit_fixtures(world_->edges, {{-4.0F * world_limit, point.y}, point}, [&](const b2Fixture& fixture) {
        const WallFace face = face_of(fixture);
        const bool rises = face.to.y < face.from.y;
        const auto [top, bottom] = rises ? Segment{face.to, face.from} : Segment{face.from, face.to};
        if (top.y <= point.y && point.y < bottom.y && cross(bottom - top, point - top) < 0.0F) {
            openness += rises ? 1 : -1;
        }
    });
    return openness > 0;
}

void Walls::find_faces(const Rect& area, std::vector<WallFace>& faces) const {
    visit_fixtures(world_->edges, area, [&](const b2Fixture& fixture) { faces.push_back(face_of(fixture)); });
}

std::optional<Rect> Walls::extent() const { return world_->extent; }
std::uint64_t Walls::revision() const { return world_->revision; }

} // namespace hooke
