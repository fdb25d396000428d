#include "physics/crush.hpp"

#include "physics/queries.hpp"

#include <algorithm>

namespace hooke::physics {
namespace {

constexpr float most_squeeze = 0.3F;  // px; within Box2D's skins, so that nothing sinks in
constexpr float least_escape = 0.66F; // the cosine of the widest angle from a push at which a body slides out
constexpr float in_the_way = 0.05F;   // the cosine between a surface's normal and a motion against it
constexpr int most_slides = 3;
constexpr int longest_chain = 8;

/// A need to move `depth` px along the unit vector `way` within `dt` seconds.
struct Shove {
    Vec2 way;
    float depth;
    float dt;
};

// How much of a shove is left when a body has slid as far as fixed and kinematic bodies let it.
float blocked_depth(const Bodies& bodies, const Record& body, Shove shove) {
    Vec2 from = body.position();
    Vec2 heading = shove.way;
    Vec2 last_normal{};
    for (int slide = 0; slide < most_slides; ++slide) {
        const float progress = glm::dot(heading, shove.way);
        const Segment path{from, from + heading * (shove.depth / progress)};
        const auto hit = sweep(bodies, body, path, [&](const Meeting& met, const Record& other) {
            return other.type != Body::dynamic && glm::dot(met.normal, heading) < -in_the_way;
        });
        if (!hit) {
            return 0.0F;
        }
        const float retreat = glm::dot(bodies.at(hit->body).velocity_at(hit->point), shove.way) * shove.dt;
        from += heading * hit->distance;
        shove.depth -= hit->distance * progress + std::max(retreat, 0.0F);
        heading = perpendicular(hit->normal) * (cross(hit->normal, shove.way) < 0.0F ? -1.0F : 1.0F);
        if (shove.depth <= 0.0F || glm::dot(heading, shove.way) < least_escape ||
            glm::dot(heading, last_normal) < -in_the_way) {
            return std::max(shove.depth, 0.0F);
        }
        last_normal = hit->normal;
    }
    return 0.0F;
}

// The same for a body and the row of dynamic bodies that it pushes on.
float chain_blocked_depth(const Bodies& bodies, const Record& first, Shove shove) {
    float blocked = 0.0F;
    const Record* body = &first;
    for (int link = 0; link < longest_chain && shove.depth > blocked; ++link) {
        blocked = std::max(blocked, blocked_depth(bodies, *body, shove));
        const Segment path{body->position(), body->position() + shove.way * shove.depth};
        const auto next = sweep(bodies, *body, path, [&](const Meeting& met, const Record& other) {
            return other.type == Body::dynamic && std::abs(cross(met.normal, shove.way)) < least_escape &&
                   glm::dot(other.bounds().center() - body->bounds().center(), shove.way) > 0.0F;
        });
        if (!next) {
            break;
        }
        shove.depth -= next->distance;
        body = &bodies.at(next->body);
    }
    return blocked;
}

bool still_within(const Record& body, const Record* crusher) {
    if (crusher == nullptr) {
        return false;
    }
    bool within = crusher->collider.surrounds(crusher->to_local(body.bounds().center()));
    for (const Part& part : crusher->collider.parts()) {
        each_convex_pair(body, {}, part, crusher->place, body.bounds(), [&](const Convex& own, const Convex& other) {
            within = within || overlap(own, other, own.shape.m_radius + other.shape.m_radius);
        });
    }
    return within;
}

} // namespace

void Crushes::foresee(float dt) {
    for (Record* body : bodies_.movers()) {
        std::erase_if(body->crushers, [&](BodyId crusher) { return !still_within(*body, bodies_.find(crusher)); });
    }
    const std::size_t earlier = begun_.size();
    for (const Record* pusher : bodies_.movers()) {
        const float reach =
            pusher->type == Body::kinematic && !pusher->collision.sensor ? pusher->top_speed() * dt : 0.0F;
        if (reach == 0.0F) {
            continue;
        }
        near_.clear();
        bodies_.each_moving_part(pusher->bounds().grown(reach), [&](const Part& part) {
            if (part.owner->type == Body::dynamic) {
                near_.push_back(part.owner);
            }
        });
        std::ranges::sort(near_, {}, [](const Record* body) { return body->id.slot; });
        near_.erase(std::unique(near_.begin(), near_.end()), near_.end());
        for (Record* body : near_) {
            press(*pusher, *body, dt);
        }
    }
    for (const Contact& crush : std::span{begun_}.subspan(earlier)) { // only now, so that both jaws of a vice pass
        Record& body = bodies_.at(crush.first);
        body.crushers.push_back(crush.second);
        body.squeeze = 0.0F;
        body.simulated->SetAwake(true);
    }
}

void Crushes::press(const Record& pusher, Record& body, float dt) {
    const Vec2 advance = pusher.velocity_at(body.bounds().center()) * dt;
    const auto hit = sweep(bodies_, body, {body.position(), body.position() - advance},
                           [&](const Meeting& /*met*/, const Record& other) { return &other == &pusher; });
    if (!hit) {
        return;
    }
    const float speed = glm::dot(pusher.velocity_at(hit->point), hit->normal);
    const float depth = speed * dt - hit->distance * glm::dot(normalized(advance), hit->normal);
    const float blocked = chain_blocked_depth(bodies_, body, {hit->normal, depth, dt});
    body.squeeze = blocked > 0.0F ? body.squeeze + blocked : 0.0F;
    if (body.squeeze > most_squeeze) {
        begun_.push_back({.first = body.id,
                          .second = pusher.id,
                          .first_tag = body.tag,
                          .second_tag = pusher.tag,
                          .point = hit->point,
                          .normal = -hit->normal,
                          .speed = speed});
    }
}

} // namespace hooke::physics
