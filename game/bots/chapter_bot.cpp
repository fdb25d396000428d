#include "bots/chapter_bot.hpp"

#include "platformer/works/foreman.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bots {
namespace {

using hooke::Vec2;
using Errand = Waypoint::Errand;

constexpr int most_idle_ticks = 100; // in which it gets no nearer
constexpr int reading_ticks = 40;    // for a line, once it is written
constexpr int swing_ticks = 16;      // from one blow to the next
constexpr float arrival = 8.0F;      // px from a waypoint
constexpr hooke::Groups movers = coil::hero_group | coil::enemy_group;

} // namespace

bool ChapterBot::go(const Waypoint& waypoint, const Approach& approach) {
    if (!wait(approach.pause) || !reach(waypoint, approach)) {
        return false;
    }
    if (waypoint.errand != Errand::strike_left && waypoint.errand != Errand::strike_right) {
        return true;
    }
    const float way = waypoint.errand == Errand::strike_left ? -1.0F : 1.0F;
    return wait(swing_ticks) && press(way, false, false, true) && wait(30);
}

bool ChapterBot::dodge(Dodge move) {
    for (int ticks = 0; ticks < 10 || !hero().on_ground(); ++ticks) {
        if (!press(move.way, holds_jump(move.jumps))) {
            return false;
        }
    }
    return true;
}

bool ChapterBot::wait(int ticks) {
    while (ticks > 0 && press(0.0F)) {
        --ticks;
    }
    return ticks == 0;
}

Vec2 ChapterBot::goal_of(const Waypoint& waypoint) const {
    const hooke::Room& room = scene_.world_map().room(waypoint.room);
    const Vec2 place = room.bounds().min + waypoint.tile * room.cell_size;
    if (waypoint.errand != Errand::ride) {
        return place;
    }
    const auto distance = [place](const hooke::Entity& swing) { return glm::distance(swing.position(), place); };
    return std::ranges::min(scene_.entities("swing"), {}, distance).position();
}

bool ChapterBot::reach(const Waypoint& waypoint, const Approach& approach) {
    const int gems = scene_.tally().gems.found;
    const float slack = waypoint.errand == Errand::ride ? 20.0F : arrival;
    int jumps = approach.jumps;
    float nearest = hooke::world_limit;
    for (int idle = 0; idle < most_idle_ticks; ++idle) {
        const Vec2 left = goal_of(waypoint) - hero().position();
        if (glm::length(left) < nearest - 1.0F) {
            nearest = glm::length(left);
            idle = 0;
        }
        const bool standing = hero().on_ground();
        const bool there = waypoint.errand == Errand::touch ? scene_.tally().gems.found > gems
                                                            : std::abs(left.x) < slack && std::abs(left.y) < arrival;
        if (there && (standing || waypoint.errand == Errand::touch)) {
            return true;
        }
        if (standing && approach.jumps > 0 && jumps < approach.jumps && std::abs(left.y) > arrival && !jumping_) {
            return false;
        }
        const float way = steer(left.x);
        const Vec2 from = hero().position();
        const bool walled = hero().sweep(from, from + Vec2{6.0F * way, 0}) && !is_block_ahead(way);
        const bool drops =
            standing && hero().ground()->one_way && left.y > arrival && std::abs(left.x) < arrival && !jumping_;
        const bool due = jumps > 0 && (std::abs(left.x) < approach.take_off || !has_ground_ahead(way));
        int hop = 1;
        const bool jump = !standing || due ? holds_jump(jumps) : drops || (walled && holds_jump(hop));
        if (!press(way, jump, drops)) {
            return false;
        }
    }
    return false;
}

bool ChapterBot::press(float way, bool jump, bool down, bool strike) {
    const int hearts = scene_.player().hearts();
    const float target = way_to_strike();
    const bool blow = strike || (since_blow_ > swing_ticks && (target != 0.0F || is_block_ahead(way)));
    since_blow_ = blow ? 0 : since_blow_ + 1;
    const bool holds_off = target != 0.0F && hero().on_ground() && !jump;
    const bool turns = holds_off && target != scene_.player().hero().facing();
    tick(holds_off ? (turns ? target : 0.0F) : way, jump, down, blow);
    for (int read = 0; scene_.frozen() || (scene_.dialogue().bars() > 0.0F && !scene_.finished());) {
        read = scene_.dialogue().speaking() && scene_.dialogue().line().done() ? read + 1 : 0;
        tick(0.0F, scene_.frozen() ? jump : read == reading_ticks, false, false);
    }
    return scene_.player().hearts() >= hearts;
}

void ChapterBot::tick(float way, bool jump, bool down, bool strike) {
    jumping_ = jump;
    game_.tick(game_.compose()
                   .hold("left", way < 0.0F ? 1.0F : 0.0F)
                   .hold("right", way > 0.0F ? 1.0F : 0.0F)
                   .hold("jump", jump ? 1.0F : 0.0F)
                   .hold("down", down ? 1.0F : 0.0F)
                   .hold("attack", strike ? 1.0F : 0.0F));
}

// Holds a jump to its top, and then starts the next of `jumps`.
bool ChapterBot::holds_jump(int& jumps) const {
    if (jumping_) {
        return !hero().on_ground() && hero().velocity().y < 40.0F;
    }
    return jumps > 0 && jumps-- > 0;
}

// Towards the goal, and letting go in time to stop on it.
float ChapterBot::steer(float distance) const {
    const float speed = hero().velocity().x;
    const float miss = distance - speed * std::abs(speed) / (2.0F * scene_.settings<coil::Movement>().air_acceleration);
    return std::abs(miss) < 3.0F || miss * distance < 0.0F ? 0.0F : glm::sign(distance);
}

bool ChapterBot::has_ground_ahead(float way) const {
    const Vec2 ahead = hero().position() + Vec2{2.0F * way, -4.0F};
    return scene_.raycast(ahead, ahead + Vec2{0, 12}, {.ignores = movers}).has_value();
}

bool ChapterBot::is_block_ahead(float way) const {
    return std::ranges::any_of(std::array{Vec2{13, -6}, Vec2{13, -18}, Vec2{27, -6}, Vec2{27, -18}}, [&](Vec2 ahead) {
        return static_cast<bool>(scene_.tile_at("Crates", hero().position() + ahead * Vec2{way, 1}));
    });
}

// The side on which an enemy or an ember is about to be within reach; 0 if there is none.
float ChapterBot::way_to_strike() const {
    const Vec2 chest = hero().position() - Vec2{0, 16};
    for (const hooke::Entity& other : scene_.overlapping(hooke::Rect::around(chest, {160, 120}), {.sensors = true})) {
        const auto* foreman = other.find<coil::works::Foreman>();
        const bool wanted = foreman ? foreman->is_open() : other.find<coil::works::Enemy>() || other.is("ember");
        const hooke::Rect soon = hooke::Rect::at(other.bounds().min + 0.07F * other.velocity(), other.bounds().size());
        if (wanted && soon.overlaps(hooke::Rect::around(chest, {54, 26}))) {
            return other.position().x < chest.x ? -1.0F : 1.0F;
        }
    }
    return 0.0F;
}

} // namespace bots
