#include "physics/seams.hpp"

#include "physics/queries.hpp"

#include <box2d/b2_distance.h>
#include <box2d/b2_fixture.h>

namespace hooke::physics {
namespace {

constexpr float flush = 0.5F / pixels_per_metre; // how far one body may stand proud of the next, in metres
constexpr float same_facing = 0.99999F;

/// The side of a fixture that a contact is with.
struct Face {
    const b2Fixture* fixture;
    b2Vec2 normal; // out of the fixture
    float depth;   // how far the other has sunk in, in metres
};

// The contact's own manifold may be a step old.
std::optional<Face> face_met(b2Contact& contact, const b2Body& slider) {
    const b2Fixture& first = *contact.GetFixtureA();
    const b2Fixture& second = *contact.GetFixtureB();
    b2Manifold local{};
    contact.Evaluate(&local, first.GetBody()->GetTransform(), second.GetBody()->GetTransform());
    if (local.pointCount == 0) {
        return std::nullopt;
    }
    b2WorldManifold world{};
    world.Initialize(&local, first.GetBody()->GetTransform(), first.GetShape()->m_radius,
                     second.GetBody()->GetTransform(), second.GetShape()->m_radius);
    const float depth = -std::min(world.separations[0], world.separations[local.pointCount - 1]);
    return first.GetBody() == &slider ? Face{&second, -world.normal, depth} : Face{&first, world.normal, depth};
}

float extent_along(const b2Fixture& fixture, b2Vec2 normal) {
    b2DistanceProxy shape;
    shape.Set(fixture.GetShape(), 0);
    const b2Transform& place = fixture.GetBody()->GetTransform();
    return b2Dot(normal, b2Mul(place, shape.GetSupportVertex(b2MulT(place.q, normal)))) + shape.m_radius;
}

float standing_proud(const Face& face, const Face& of) {
    return extent_along(*face.fixture, of.normal) - extent_along(*of.fixture, of.normal);
}

// Of two faces, at most one hides the other.
bool hides(const Face& surface, const Face& corner) {
    const float proud = standing_proud(corner, surface);
    return b2Dot(surface.normal, corner.normal) < same_facing && proud <= flush &&
           proud < standing_proud(surface, corner);
}

// A pile of loose bodies is not worth the search, unless someone walks on it.
bool slides_on(const Record& slider, const Record& other) {
    return slider.type == Body::dynamic && (other.type != Body::dynamic || slider.gait.pace.has_value()) &&
           !slider.is_crushed_by(other);
}

bool lies_on_top(const Face& face, const Record& slider, Vec2 up) {
    return glm::dot(unit_of(face.normal), up) > one_way_facing && face.depth <= flush && slider.gait.sinking <= 0.0F;
}

bool is_seam_for(const Bodies& bodies, b2Contact& contact, b2Body& slider, b2Body& obstacle) {
    const Record& body = Record::of(slider);
    if (!slides_on(body, Record::of(obstacle))) {
        return false;
    }
    for (b2ContactEdge* edge = slider.GetContactList(); edge != nullptr; edge = edge->next) {
        const Record& other = Record::of(*edge->other);
        if (edge->other == &obstacle || !slides_on(body, other)) {
            continue;
        }
        const auto surface = face_met(*edge->contact, slider);
        if (!surface || (other.collision.one_way && !lies_on_top(*surface, body, bodies.up_for(body)))) {
            continue;
        }
        if (const auto corner = face_met(contact, slider); corner && hides(*surface, *corner)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool is_seam(const Bodies& bodies, b2Contact& contact) {
    b2Body& a = *contact.GetFixtureA()->GetBody();
    b2Body& b = *contact.GetFixtureB()->GetBody();
    return is_seam_for(bodies, contact, a, b) || is_seam_for(bodies, contact, b, a);
}

} // namespace hooke::physics
