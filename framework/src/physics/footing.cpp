#include "physics/footing.hpp"

#include "physics/queries.hpp"

#include <utility>

namespace hooke::physics {
namespace {

constexpr float steepest_grade = 1.2F;  // the tangent of the steepest ground
constexpr float wall_facing = 0.05F;    // the cosine below which a slope is an upright wall
constexpr float ground_reach = 1.0F;    // px
constexpr float take_off_speed = 15.0F; // px/s away from the ground
constexpr float drop_depth = 4.0F;      // px
constexpr float level_facing = 0.9999F;
constexpr float skin = 0.4F;            // px; Box2D lets a body sink no deeper than this below where it rests
constexpr float joint_clearance = 0.1F; // px; enough to pass over the joints of the ground

std::optional<Hit> find_ground(const Bodies& bodies, const Record& body, float reach) {
    if (body.type != Body::dynamic || bodies.gravity() == Vec2{}) {
        return std::nullopt;
    }
    const Vec2 up = bodies.up_for(body);
    const Segment probe{body.position(), body.position() - up * reach};
    const auto holds = [&](const Meeting& met, const Record& other) {
        const bool leaving = glm::dot(body.velocity() - other.velocity_at(met.point), met.normal) > take_off_speed;
        return glm::dot(met.normal, up) > walkable_facing && (body.gait.foothold || !leaving);
    };
    return sweep(bodies, body, probe, holds, &Record::start); // a gliding platform has yet to take its rider along
}

// The first slope on a path that is too steep to walk, and yet no wall.
std::optional<Hit> find_steep_slope(const Bodies& bodies, const Record& body, Vec2 from, Vec2 motion) {
    return sweep(bodies, body, {from, from + limited(motion, longest_move)},
                 [&](const Meeting& met, const Record& other) {
                     const float facing = glm::dot(met.normal, bodies.up_for(body));
                     return other.type != Body::dynamic && facing > wall_facing && facing <= walkable_facing;
                 });
}

// What is left of `stride` before a steep slope, up which the solver would slide the body.
Vec2 stop_at_steep_slope(const Bodies& bodies, const Record& body, Vec2 stride, float dt) {
    const Vec2 lift = body.gait.foothold ? joint_clearance * body.gait.foothold->normal : Vec2{};
    const auto slope = find_steep_slope(bodies, body, body.position() + lift, stride * dt);
    return slope ? normalized(stride) * slope->distance / dt : stride;
}

// `stride`, or the one that lets a fall go on down a steep slope. Any less would brake the fall in every step.
Vec2 yield_to_steep_slope(const Bodies& bodies, const Record& body, Vec2 stride, Vec2 fall) {
    const auto slope = find_steep_slope(bodies, body, body.position(), -ground_reach * bodies.up_for(body));
    if (!slope) {
        return stride;
    }
    const Vec2 slope_velocity = bodies.at(slope->body).velocity_at(slope->point);
    const float closing = std::max(glm::dot(slope_velocity - fall - stride, slope->normal), 0.0F);
    return stride + bodies.right() * (closing / glm::dot(bodies.right(), slope->normal));
}

// The velocity along a surface with this normal that goes `pace` px/s sideways.
Vec2 stride_along(const Bodies& bodies, float pace, Vec2 normal) {
    const Vec2 along = perpendicular(normal);
    return along * (pace / glm::dot(along, bodies.right()));
}

void shift(Bodies& bodies, Record& body, Vec2 offset) {
    body.simulated->SetTransform(body.place.p + in_metres(offset), body.simulated->GetAngle());
    bodies.follow(body);
}

// Gravity leaves a walker alone while it stands, so a see-saw or a hanging platform is given its weight instead.
void weigh_on(const Bodies& bodies, const Record& body, const Record& ground) {
    if (ground.type == Body::dynamic && ground.simulated->GetJointList() != nullptr) {
        const Vec2 weight = body.dynamics.mass * body.dynamics.gravity_scale * bodies.gravity();
        ground.simulated->ApplyForce(in_metres(weight), body.simulated->GetWorldCenter(), true);
    }
}

// Box2D turns a fall on a slope into a slide. This takes the walker back along it, to where its pace would have.
void land(Bodies& bodies, Record& body, float pace, Vec2 normal, float dt) {
    const Vec2 lift = skin * bodies.up_for(body);
    Vec2 way = stride_along(bodies, body.gait.sideways * dt - glm::dot(body.last_move, bodies.right()), normal);
    const Vec2 from = body.position() + lift;
    if (const auto obstacle = sweep(bodies, body, {from, from + way}, [](const auto&...) { return true; })) {
        way = normalized(way) * obstacle->distance;
    }
    shift(bodies, body, lift + way);
    body.gait.foothold = find_ground(bodies, body, ground_reach + glm::length(way));
    if (const auto& ground = body.gait.foothold) {
        const Vec2 carried = bodies.at(ground->body).velocity_at(ground->point);
        body.simulated->SetLinearVelocity(in_metres(carried + stride_along(bodies, pace, ground->normal)));
    } else { // it has bounced
        shift(bodies, body, -lift);
    }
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
    const bool stood = gait.foothold.has_value();
    gait.foothold = gait.pace ? find_ground(bodies, body, ground_reach) : std::nullopt;
    const std::optional<Hit>& ground = gait.foothold;
    body.simulated->SetGravityScale(ground ? 0.0F : body.dynamics.gravity_scale);
    if (!gait.pace) {
        return;
    }
    if (ground) {
        weigh_on(bodies, body, bodies.at(ground->body));
    }
    const Vec2 up = bodies.up_for(body);
    const Vec2 stride =
        stop_at_steep_slope(bodies, body, stride_along(bodies, *gait.pace, ground ? ground->normal : up), dt);
    const Vec2 fall = up * glm::dot(body.velocity(), up);
    body.simulated->SetLinearVelocity(in_metres(ground ? stride + bodies.at(ground->body).velocity_at(ground->point)
                                                       : fall + yield_to_steep_slope(bodies, body, stride, fall)));
    gait.sideways = glm::dot(body.velocity(), bodies.right());
    if (ground && !stood && glm::dot(ground->normal, up) < level_facing) {
        gait.landing = ground->normal;
    }
    const float fall_away = std::abs(*gait.pace) * steepest_grade + std::max(glm::dot(stride, up), 0.0F);
    gait.step_down = ground_reach + std::min(fall_away * dt, longest_move);
}

void note_landing(const Bodies& bodies, Record& body, const Record& other, Vec2 normal) {
    const float facing = glm::dot(normal, bodies.up_for(body));
    if (body.gait.pace && !body.gait.foothold && bodies.gravity() != Vec2{} && facing > walkable_facing &&
        facing < level_facing && glm::dot(body.velocity() - other.velocity(), normal) < 0.0F) {
        body.gait.landing = normal;
    }
}

void end_stride(Bodies& bodies, Record& body, float dt) {
    Gait& gait = body.gait;
    if (gait.sinking > 0.0F) {
        const float sunk = std::abs(glm::dot(body.velocity() - gait.platform_velocity, bodies.up_for(body))) * dt;
        gait.sinking = ground_under(bodies, body) ? 0.0F : gait.sinking - sunk;
    }
    if (const auto slope = std::exchange(gait.landing, std::nullopt); slope && gait.pace) {
        land(bodies, body, *gait.pace, *slope, dt);
    } else if (gait.foothold) {
        gait.foothold = find_ground(bodies, body, gait.step_down);
    }
    if (gait.foothold) {
        body.support.ground = gait.foothold->body;
        if (gait.foothold->distance > 0.0F) {
            shift(bodies, body, -gait.foothold->distance * bodies.up_for(body));
        }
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
