#include "bots/level_bot.hpp"

#include <algorithm>

namespace bots {
namespace {

constexpr int patience = 600;        // ticks that any action may take
constexpr float near_enough = 14.0F; // px from a foothold

// `left` is the way that remains to it.
bool is_at(Foothold::Kind kind, hooke::Vec2 left) {
    const float reach = kind == Foothold::Kind::lift ? 3.0F * near_enough : near_enough;
    return std::abs(left.y) < near_enough && std::abs(left.x) < reach;
}

} // namespace

bool LevelBot::run(float way, int ticks) {
    while (ticks > 0 && press(way)) {
        --ticks;
    }
    return ticks == 0;
}

bool LevelBot::run_to(float x) {
    const float way = glm::sign(x - hero().position().x);
    for (int tick = 0; tick < patience && (x - hero().position().x) * way > near_enough / 2.0F; ++tick) {
        press(way);
    }
    return run(0.0F, 12);
}

bool LevelBot::make(const Move& move, const Footholds& footholds) {
    const auto [goal, kind] = footholds[move.to];
    return run(0.0F, move.pause) && (kind != Foothold::Kind::lift || wait_for_lift(goal)) && cross(move, footholds);
}

bool LevelBot::cross(const Move& move, const Footholds& footholds) {
    const auto [goal, kind] = footholds[move.to];
    const bool to_lift = kind == Foothold::Kind::lift;
    const float way = glm::sign(goal.x - footholds[move.from].at.x);
    bool jumping = move.gait != Move::Gait::run;
    bool flown = false;
    for (int tick = 0; tick < patience && !scene_.finished(); ++tick) {
        const hooke::Vec2 left = goal - hero().position();
        const bool landed = hero().on_ground() && !jumping;
        const bool there = is_at(kind, left);
        const bool stands = landed && (flown || to_lift || left.x * way < 2.0F);
        if (there && (kind == Foothold::Kind::spring ? is_sprung() && tick > 0 : stands)) {
            return true;
        }
        if (landed && !there && (flown || left.x * way < 0.0F)) {
            return false;
        }
        const bool down = jumping && move.gait == Move::Gait::drop_through;
        if (!press(landed ? glm::sign(left.x) : steer_to(goal), jumping, down)) {
            return false;
        }
        flown = flown || !hero().on_ground();
        jumping = jumping && (down ? tick < 5 : has_taken_off());
    }
    return scene_.finished();
}

bool LevelBot::stomp(const coil::Golem& golem) {
    constexpr float take_off = 80.0F; // px from the golem
    const int health = golem.health();
    const auto gap = [&] { return golem.entity().position().x - hero().position().x; };
    for (int tick = 0; tick < patience && std::abs(gap()) > take_off; ++tick) {
        press(glm::sign(gap()));
    }
    const auto head = [&] { return hooke::Vec2{golem.entity().position().x, golem.entity().bounds().min.y}; };
    const float way = glm::sign(gap());
    while (press(golem.health() < health ? way : steer_to(head()), is_rising()) && !hero().on_ground()) {
    }
    return scene_.tally().deaths == 0 && scene_.hero().playing() && golem.health() < health;
}

bool LevelBot::press(float way, bool jump, bool down) {
    way_ = way;
    game_.tick(game_.compose()
                   .hold("left", way < 0.0F ? 1.0F : 0.0F)
                   .hold("right", way > 0.0F ? 1.0F : 0.0F)
                   .hold("jump", jump ? 1.0F : 0.0F)
                   .hold("down", down ? 1.0F : 0.0F));
    return scene_.hero().playing() || scene_.finished();
}

bool LevelBot::wait_for_lift(hooke::Vec2 place) {
    const auto is_coming_in = [place](const hooke::Entity& lift) {
        const hooke::Vec2 left = place - hooke::Vec2{lift.position().x, lift.bounds().min.y};
        return glm::length(left) < near_enough && glm::dot(left, lift.velocity()) >= 0.0F;
    };
    for (int tick = 0; tick < patience; ++tick) {
        if (std::ranges::any_of(scene_.entities("lift"), is_coming_in)) {
            return true;
        }
        if (!press(0.0F)) {
            break;
        }
    }
    return false;
}

// In the air. It lets go only if it would overshoot, and presses again only if it would miss.
float LevelBot::steer_to(hooke::Vec2 goal) const {
    const hooke::Vec2 left = goal - hero().position();
    const hooke::Vec2 velocity = hero().velocity();
    if (velocity.y > 0.0F && std::abs(left.x - velocity.x * left.y / velocity.y) < near_enough - 2.0F) {
        return way_;
    }
    const float braking = scene_.settings<coil::Movement>().air_acceleration;
    const float miss = left.x - velocity.x * std::abs(velocity.x) / (2.0F * braking);
    return miss * way_ > 0.0F || std::abs(miss) > near_enough / 2.0F ? glm::sign(miss) : 0.0F;
}

bool LevelBot::is_rising() const { return hero().velocity().y < scene_.settings<coil::Movement>().apex_speed; }

bool LevelBot::is_sprung() const {
    const auto movement = scene_.settings<coil::Movement>();
    return -hero().velocity().y > 0.95F * movement.launch_speed(movement.spring_height, 0.0F);
}

} // namespace bots
