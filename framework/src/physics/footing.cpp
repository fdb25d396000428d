#include "physics/footing.hpp"

#include "physics/queries.hpp"

namespace hooke::physics {
namespace {

constexpr float walkable_facing = 0.64F; // the cosine of the steepest ground, 50 degrees
constexpr float steepest_grade = 1.2F;   // its tangent
constexpr float ground_reach = 1.0F;     // px
constexpr float take_off_speed = 15.0F;  // px/s away from the ground
constexpr float drop_depth = 4.0F;       // px

std::optional<Hit> find_ground(const Bodies& bodies, const Record& body, float reach) {
    if (body.type != Body::dynamic || bodies.gravity() == Vec2{}) {
        return std::nullopt;
    }
    const Vec2 up = bodies.up();
    const Segment probe{body.position(), body.position() - up * reach};
    return sweep(bodies, body, probe, [&](const Meeting& met, const Record& other) {
        const bool leaving = glm::dot(body.velocity() - other.velocity_at(met.point), met.normal) > take_off_speed;
        return glm::dot(met.normal, up) > walkable_facing && (body.gait.foothold || !leaving);
    });
}

// The share of `motion` that is left before a slope too steep to walk, up which the solver would slide the body.
float share_before_steep_slope(const Bodies& bodies, const Record& body, Vec2 motion) {
    const Segment path{body.position(), body.position() + limited(motion, longest_move)};
    const auto slope = sweep(bodies, body, path, [&](const Meeting& met, const Record& other) {
        const float facing = glm::dot(met.normal, bodies.up());
        return other.type != Body::dynamic && facing > 0.05F && facing <= walkable_facing;
    });
    return slope ? slope->distance / glm::length(motion) : 1.0F;
}

} // namespace

std::optional<Ground> ground_under(const Bodies& bodies, const Record& body) {
    const auto hit = find_ground(bodies, body, ground_reach);
    if (!hit) {
        return std::nullopt;
    }
    const Record& ground = bodies.at(hit->body);
    return Ground{ground.id, ground.tag, hit->normal, ground.velocity_at(hit->point), ground.collision.one_way};
}

void begin_stride(const Bodies& bodies, Record& body, float dt) {
    Gait& gait = body.gait;
    gait.foothold = gait.pace ? find_ground(bodies, body, ground_reach) : std::nullopt;
    const std::optional<Hit>& ground = gait.foothold;
    body.simulated->SetGravityScale(ground ? 0.0F : body.gravity_scale);
    if (!gait.pace) {
        return;
    }
    const Vec2 up = bodies.up();
    const Vec2 right = perpendicular(up);
    const Vec2 along = ground ? perpendicular(ground->normal) : right;
    Vec2 stride = along * (*gait.pace / glm::dot(along, right));
    stride *= share_before_steep_slope(bodies, body, stride * dt);
    const Vec2 carried =
        ground ? bodies.at(ground->body).velocity_at(ground->point) : up * glm::dot(body.velocity(), up);
    body.simulated->SetLinearVelocity(in_metres(carried + stride));
    const float fall_away = std::abs(*gait.pace) * steepest_grade + std::max(glm::dot(stride, up), 0.0F);
    gait.step_down = ground_reach + std::min(fall_away * dt, longest_move);
    gait.pace.reset();
}

void end_stride(Bodies& bodies, Record& body, float dt) {
    Gait& gait = body.gait;
    if (gait.sinking > 0.0F) {
        const float sunk = std::abs(glm::dot(body.velocity() - gait.platform_velocity, bodies.up())) * dt;
        gait.sinking = ground_under(bodies, body) ? 0.0F : gait.sinking - sunk;
    }
    if (gait.foothold) {
        gait.foothold = find_ground(bodies, body, gait.step_down);
    }
    if (gait.foothold && gait.foothold->distance > 0.0F) {
        const b2Vec2 lowered = body.place.p - in_metres(bodies.up() * gait.foothold->distance);
        body.simulated->SetTransform(lowered, body.simulated->GetAngle());
        bodies.follow(body);
    }
}

bool drop_through(const Bodies& bodies, Record& body) {
    const auto ground = ground_under(bodies, body);
    if (!ground || !ground->one_way) {
        return false;
    }
    body.gait = {.sinking = drop_depth, .platform_velocity = ground->velocity};
    if (ground_under(bodies, body)) { // half on solid ground
        body.gait.sinking = 0.0F;
        return false;
    }
    body.simulated->SetAwake(true);
    return true;
}

} // namespace hooke::physics
