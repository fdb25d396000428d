#include "camera/mount/anchor.hpp"

#include "camera/mount/slide.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

constexpr float chase_acceleration = 2000.0F; // px/s²
constexpr float chase_easing = 8.0F;          // 1/s
constexpr float velocity_smoothing = 25.0F;   // 1/s
constexpr float top_speed_fading = 2.0F;      // 1/s
constexpr float jump_slack = 32.0F;           // px
constexpr float sudden_speed = 2000.0F;       // px/s: more than a moving target gains in one tick

// Looks in ever wider squares for the nearest face with open space before it.
Vec2 nearest_open_point(Vec2 point, const WallSet& walls, Surroundings& nearby) {
    for (int round = 0; round < 14; ++round) {
        const float radius = std::ldexp(64.0F, 2 * round); // in the end, wider than the world
        nearby.gather(walls, Rect{point, point}.grown(radius));
        std::optional<Vec2> best;
        for (const NearFace& face : nearby.faces()) {
            const float step = anchor_skin + 2.0F * rounding_at(face.from);
            const Vec2 foot = face.nearest(point);
            const Vec2 middle = (face.from + face.to) / 2.0F;
            for (const Vec2 base : {foot, approach(foot, middle, 2.0F * step), middle}) {
                const Vec2 spot = base + face.normal * step;
                if (glm::distance(point, spot) < (best ? glm::distance(point, *best) : radius) &&
                    nearby.clearance(spot) > step / 2.0F && walls.is_open(spot)) {
                    best = spot;
                }
            }
        }
        if (best) {
            return *best;
        }
    }
    return point;
}

} // namespace

void Anchor::place(Vec2 point, const WallSet& walls, Surroundings& nearby) {
    const float reach = 4.0F * (walls.margin + anchor_skin + rounding_at(point));
    nearby.gather(walls, Rect{point, point}.grown(reach));
    const bool open = nearby.clearance(point) > 0.01F + rounding_at(point) && walls.is_open(point);
    const Vec2 spot = open ? point : nearest_open_point(point, walls, nearby);
    nearby.gather(walls, Rect{spot, spot}.grown(reach));
    position_ = backed_off(spot, 0.0F, nearby);
    blocked_ = !open;
}

bool Anchor::is_jump(Vec2 wanted, float dt) const {
    return glm::distance(wanted, wanted_ + wanted_velocity_ * dt) > jump_slack + sudden_speed * dt;
}

void Anchor::follow(Vec2 wanted, bool jumped, float standoff, const Surroundings& nearby, float dt) {
    const Vec2 step = jumped ? wanted_velocity_ * dt : wanted - wanted_;
    const float lag = glm::distance(position_, wanted);
    chase_speed_ = std::min(chase_speed_ + chase_acceleration * dt, chase_easing * (lag + 8.0F));

    float budget = glm::length(step) + chase_speed_ * dt;
    const Vec2 reached = backed_off(slide(position_, wanted, standoff, budget, nearby), standoff, nearby);
    if (budget > 0.0F) {
        chase_speed_ = 0.0F;
    }
    if (dt > 0.0F) {
        const Vec2 velocity = (reached - position_) / dt;
        velocity_ = glm::mix(velocity, velocity_, std::exp(-velocity_smoothing * dt));
        top_speed_ = std::max(glm::length(velocity), top_speed_ * std::exp(-top_speed_fading * dt));
        const Vec2 seen = (wanted - wanted_) / dt;
        wanted_velocity_ = jumped ? approach(wanted_velocity_, seen, sudden_speed) : seen;
    }
    position_ = reached;
    wanted_ = wanted;
    blocked_ = reached != wanted && !nearby.is_clear(reached, wanted);
}

} // namespace hooke
