#include "physics/contacts.hpp"

#include "physics/grip.hpp"
#include "physics/queries.hpp"
#include "physics/seams.hpp"

#include <box2d/b2_contact.h>

#include <algorithm>
#include <iterator>
#include <tuple>

namespace hooke::physics {
namespace {

constexpr float one_way_depth = 1.5F;         // px that a body may sink into a one-way platform and be held
constexpr float one_way_rising_speed = 15.0F; // px/s

auto pair_of(const Contact& contact) {
    return std::tuple{contact.first.slot, contact.second.slot, contact.first.generation, contact.second.generation};
}

// `normal` points out of the platform.
bool holds(const Record& platform, const Record& rider, Vec2 point, Vec2 normal, float depth, Vec2 up) {
    const float rising = glm::dot(rider.velocity_at(point) - platform.velocity_at(point), normal);
    return glm::dot(normal, up) > one_way_facing && depth < one_way_depth && rider.gait.sinking <= 0.0F &&
           (rider.gait.foothold || rising < one_way_rising_speed);
}

// Where one of the two lies wholly inside the other's rim.
std::optional<Meeting> enclosure(const Record& mover, const Part& part) {
    const Record& other = *part.owner;
    for (const Part& own : mover.collider.parts()) {
        const Vec2 own_point = mover.to_world(mover.collider.anchor(own));
        if (other.collider.encloses(part, other.to_local(own_point))) {
            return Meeting{own_point};
        }
        const Vec2 other_point = other.to_world(other.collider.anchor(part));
        if (mover.collider.encloses(own, mover.to_local(other_point))) {
            return Meeting{other_point};
        }
    }
    return std::nullopt;
}

// Where `mover` overlaps `part`, or has gone right through it in the last step.
std::optional<Meeting> encounter(const Record& mover, const Part& part) {
    const Record& other = *part.owner;
    const Vec2 motion = mover.last_move - other.last_move;
    const Rect bounds = mover.bounds();
    const Rect swept = bounds.joined({bounds.min - motion, bounds.max - motion});
    std::optional<Meeting> met = enclosure(mover, part);
    each_convex_pair(mover, {}, part, other.place, swept, [&](const Convex& own, const Convex& obstacle) {
        const float surfaces = mover.collider.surface(own.shape) + other.collider.surface(obstacle.shape);
        const float reach = std::max(surfaces - b2_linearSlop, 0.0F); // standing next to it is not overlapping it
        met = met ? met : overlap(own, obstacle, reach);
        if (!met) {
            const auto passed =
                cast({own.shape, {own.place.p - in_metres(motion), own.place.q}}, motion, obstacle, reach);
            met = passed && passed->distance > 0.0F ? passed : std::nullopt;
        }
    });
    return met;
}

} // namespace

Contacts::Contacts(Bodies& bodies) : bodies_{bodies} {
    bodies.simulation().SetContactFilter(this);
    bodies.simulation().SetContactListener(this);
    constexpr std::size_t usual_contacts = 256;
    now_.reserve(usual_contacts);
    before_.reserve(usual_contacts);
    changes_.reserve(usual_contacts);
}

void Contacts::end_substep() {
    for (const Record* mover : bodies_.movers()) {
        note_overlaps(*mover);
        if (const auto& ground = mover->gait.foothold) { // Box2D loses touch for a step on a crest
            note(*mover, bodies_.at(ground->body), ground->point, -ground->normal);
        }
    }
}

void Contacts::finish_step() {
    note_sleepers();
    // Of a pair's touches the hardest is kept. The rest of the key leaves no tie to the sorting algorithm.
    std::ranges::sort(now_, {}, [](const Contact& touch) {
        return std::tuple{pair_of(touch), -touch.speed, touch.point.x, touch.point.y, touch.normal.x, touch.normal.y};
    });
    now_.erase(std::ranges::unique(now_, {}, pair_of).begin(), now_.end());

    changes_.clear();
    std::ranges::set_difference(before_, now_, std::back_inserter(changes_), {}, pair_of, pair_of);
    for (Contact& ended : changes_) {
        ended.began = false;
    }
    std::ranges::set_difference(now_, before_, std::back_inserter(changes_), {}, pair_of, pair_of);
    before_.swap(now_);
    now_.clear();
}

bool Contacts::touching(BodyId first, BodyId second) const {
    if (second.slot < first.slot) {
        std::swap(first, second);
    }
    return std::ranges::binary_search(before_, pair_of({.first = first, .second = second}), {}, pair_of);
}

bool Contacts::ShouldCollide(b2Fixture* first, b2Fixture* second) {
    return relation(Record::of(*first->GetBody()), Record::of(*second->GetBody())) == Relation::collide;
}

void Contacts::PreSolve(b2Contact* contact, const b2Manifold* /*before*/) {
    const Record& first = Record::of(*contact->GetFixtureA()->GetBody());
    const Record& second = Record::of(*contact->GetFixtureB()->GetBody());
    b2WorldManifold manifold{};
    contact->GetWorldManifold(&manifold);
    const int last = contact->GetManifold()->pointCount - 1;
    const Vec2 point = (in_pixels(manifold.points[0]) + in_pixels(manifold.points[last])) / 2.0F;
    const Vec2 normal = unit_of(manifold.normal);
    const float depth = -std::min(manifold.separations[0], manifold.separations[last]) * pixels_per_metre;

    if ((first.collision.one_way && !holds(first, second, point, normal, depth, bodies_.up_for(second))) ||
        (second.collision.one_way && !first.collision.one_way &&
         !holds(second, first, point, -normal, depth, bodies_.up_for(first))) ||
        is_seam(bodies_, *contact)) {
        contact->SetEnabled(false);
        return;
    }
    note(first, second, point, normal);
    if (first.is_crushed_by(second) || second.is_crushed_by(first)) {
        contact->SetEnabled(false);
    } else {
        set_grip(bodies_, *contact, normal, dt_);
    }
}

void Contacts::note(const Record& first, const Record& second, Vec2 point, Vec2 normal) {
    if (second.id.slot < first.id.slot) {
        note(second, first, point, -normal);
        return;
    }
    const Vec2 closing = first.velocity_at(point) - second.velocity_at(point);
    if (normal == Vec2{}) { // deep in a sensor
        normal = glm::length(closing) > 0.0F ? glm::normalize(closing) : -bodies_.up();
    }
    now_.push_back({.sensor = relation(first, second) == Relation::sense,
                    .first = first.id,
                    .second = second.id,
                    .first_tag = first.tag,
                    .second_tag = second.tag,
                    .point = point,
                    .normal = normal,
                    .speed = std::max(glm::dot(closing, normal), 0.0F)});
}

// Box2D says nothing of bodies at rest, which touch as they did.
void Contacts::note_sleepers() {
    const auto rests = [this](BodyId id) {
        const Record* body = bodies_.find(id);
        return body != nullptr && body->rested;
    };
    for (const Contact& touch : before_) {
        if (!touch.sensor && rests(touch.first) && rests(touch.second)) {
            now_.push_back(touch);
        }
    }
}

void Contacts::note_overlaps(const Record& mover) {
    const Rect bounds = mover.bounds();
    bodies_.each_part(bounds.joined({bounds.min - mover.last_move, bounds.max - mover.last_move}),
                      [&](const Part& part) {
                          if (relation(mover, *part.owner) == Relation::sense) {
                              if (const auto met = encounter(mover, part)) {
                                  note(mover, *part.owner, met->point, -met->normal);
                              }
                          }
                      });
}

} // namespace hooke::physics
