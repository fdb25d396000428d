#include "camera/mount/anchor.hpp"

#include "camera/mount/box.hpp"
#include "camera/mount/tune.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float anchor_skin = 1.0F;           // px that it keeps from a wall, beyond the margin
constexpr float chase_acceleration = 4000.0F; // px/s²
constexpr float chase_easing = 8.0F;          // 1/s
TUNE(velocity_smoothing, 12.0F);   // 1/s
constexpr float top_speed_fading = 2.0F;      // 1/s

struct Bump {
    const NearFace* face = nullptr;
    float fraction = 1.0F;
};

// The first face that the way comes too near. A fraction of the skin is enough: `keep_clear` adds the rest.
Bump first_bump(Vec2 from, Vec2 to, const Surroundings& nearby) {
    const float gap = anchor_skin / 4.0F + rounding_at(from);
    Bump first;
    for (const NearFace& face : nearby.faces()) {
        const float start = face.height_of(from);
        const float end = face.height_of(to);
        if (start < 0.0F || end >= std::min(start, gap)) {
            continue;
        }
        // The stretch of the way that is within the gap, measured along the face.
        const auto beside = [&](float height) {
            const float fraction = std::clamp((start - height) / (start - end), 0.0F, 1.0F);
            return glm::dot(from - face.from + (to - from) * fraction, face.along());
        };
        const float length = glm::dot(face.to - face.from, face.along());
        const float fraction = std::max(0.0F, (start - gap) / (start - end));
        if (fraction < first.fraction && std::max(beside(gap), beside(0.0F)) >= -gap / 2.0F &&
            std::min(beside(gap), beside(0.0F)) <= length + gap / 2.0F) {
            first = {&face, fraction};
        }
    }
    return first;
}

// Goes towards `to`, along any wall in the way, and takes the length of that from `budget`.
Vec2 slide(Vec2 from, Vec2 to, float& budget, const Surroundings& nearby) {
    for (int leg = 0; leg < 4; ++leg) {
        const auto [face, fraction] = first_bump(from, to, nearby);
        const Vec2 stop = face ? from + (to - from) * fraction : to;
        const float length = glm::distance(from, stop);
        from = approach(from, stop, budget);
        budget = std::max(0.0F, budget - length);
        if (!face || budget == 0.0F) {
            break;
        }
        to += face->normal * (anchor_skin / 2.0F + 2.0F * rounding_at(from) - face->height_of(to));
    }
    return from;
}

// Backs away from the faces that are nearer than their margin and the skin.
Vec2 keep_clear(Vec2 point, const Surroundings& nearby) {
    for (int round = 0; round < 4; ++round) {
        Vec2 push{};
        for (const NearFace& face : nearby.faces()) {
            const float wanted = face.margin + anchor_skin + rounding_at(point);
            if (const float height = face.height_of(point); height < 0.0F || height >= wanted) {
                continue;
            }
            const Vec2 away = point - face.nearest(point);
            if (const float distance = glm::length(away); wanted - distance > glm::length(push)) {
                push = (distance > 0.01F ? away / distance : face.normal) * (wanted - distance);
            }
        }
        if (push == Vec2{}) {
            break;
        }
        float budget = unlimited;
        point = slide(point, point + push, budget, nearby);
    }
    return point;
}

// Looks in ever wider squares for the nearest face with open space before it.
Vec2 nearest_open_point(Vec2 point, const WallSet& walls, Surroundings& nearby) {
    for (float radius = 64.0F; radius < 16.0F * world_limit; radius *= 4.0F) {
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

void Anchor::place(Vec2 wanted, const WallSet& walls, Surroundings& nearby) {
    const float reach = 4.0F * (walls.margin + anchor_skin + rounding_at(wanted));
    nearby.gather(walls, Rect{wanted, wanted}.grown(reach));
    const bool open = nearby.clearance(wanted) > 0.01F + rounding_at(wanted) && walls.is_open(wanted);
    const Vec2 spot = open ? wanted : nearest_open_point(wanted, walls, nearby);
    nearby.gather(walls, Rect{spot, spot}.grown(reach));
    position_ = keep_clear(spot, nearby);
    wanted_ = wanted;
    blocked_ = !open;
}

bool Anchor::is_jump(Vec2 wanted, float dt) const {
    constexpr float slack = 32.0F;          // px
    constexpr float sudden_speed = 2000.0F; // px/s
    return glm::distance(wanted, wanted_ + wanted_velocity_ * dt) > slack + sudden_speed * dt;
}

void Anchor::follow(Vec2 wanted, bool jumped, const Surroundings& nearby, float dt) {
    const Vec2 step = jumped ? wanted_velocity_ * dt : wanted - wanted_;
    const float lag = glm::distance(position_, wanted);
    chase_speed_ = std::min(chase_speed_ + chase_acceleration * dt, chase_easing * (lag + 8.0F));

    float budget = glm::length(step) + chase_speed_ * dt;
    const Vec2 reached = keep_clear(slide(position_, wanted, budget, nearby), nearby);
    if (budget > 0.0F) {
        chase_speed_ = 0.0F;
    }
    if (dt > 0.0F) {
        const Vec2 velocity = (reached - position_) / dt;
        velocity_ = glm::mix(velocity, velocity_, std::exp(-velocity_smoothing * dt));
        top_speed_ = std::max(glm::length(velocity), top_speed_ * std::exp(-top_speed_fading * dt));
        wanted_velocity_ = (wanted - wanted_) / dt;
        if (jumped) {
            wanted_velocity_ = limited(wanted_velocity_, glm::length(step) / dt + 2000.0F);
        }
    }
    position_ = reached;
    wanted_ = wanted;
    blocked_ = reached != wanted && !nearby.is_clear(reached, wanted);
}

} // namespace hooke
