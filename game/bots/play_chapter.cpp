#include "bots/bots.hpp"
#include "bots/chapter_bot.hpp"
#include "bots/rehearse.hpp"
#include "platformer/works/foreman.hpp"

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace bots {
namespace {

using coil::works::Foreman;
using Route = std::span<const Waypoint>;
using enum Waypoint::Errand;

constexpr int legs_ahead = 1; // that must be possible after the one that is taken
constexpr int dodges_ahead = 3;
constexpr int most_dodges = 1000;

// Every room, gem and prize, up to the Foreman's hall.
// clang-format off
constexpr auto way_there = std::to_array<Waypoint>({
    {"gatehouse", {17, 18}}, {"gatehouse", {38, 20}},
    {"workshop", {22, 20}}, {"workshop", {41, 20}},
    {"stores", {10, 20}}, {"stores", {16, 20}}, {"stores", {26, 20}}, {"stores", {34, 20}}, {"stores", {54, 20}},
    {"shaft", {13, 44}}, {"shaft", {18, 47}}, {"shaft", {25, 50}}, {"shaft", {32, 53}}, {"shaft", {25, 56}},
    {"shaft", {13, 68}}, {"shaft", {40, 68}},
    {"foundry", {10, 20}}, {"foundry", {18, 20}}, {"foundry", {26, 18}}, {"foundry", {29, 20}}, {"foundry", {36, 19}, ride},
    {"foundry", {47, 20}}, {"foundry", {55, 19}, ride}, {"foundry", {64, 18}}, {"foundry", {69, 20}},
    {"casting_pit", {5, 20}}, {"casting_pit", {9, 17}}, {"casting_pit", {12, 14}}, {"casting_pit", {7, 11}},
    {"casting_pit", {5, 11}, strike_left}, {"casting_pit", {13, 20}}, {"casting_pit", {30, 20}}, {"casting_pit", {41, 20}},
    {"pump_room", {26, 20}}, {"pump_room", {30, 22}}, {"pump_room", {35, 25}}, {"pump_room", {35, 31}}, {"pump_room", {15, 31}}, {"pump_room", {11, 38}},
    {"pump_room", {20, 44}}, {"pump_room", {1, 44}},
    {"cellar", {49, 20}, strike_left}, {"cellar", {38, 20}, strike_right}, {"cellar", {31, 20}}, {"cellar", {27.5F, 17}},
    {"cellar", {25, 14}, strike_left}, {"cellar", {15, 14}}, {"cellar", {10.3F, 20}, strike_left},
    {"cellar", {13, 20}, strike_right}, {"cellar", {18, 20}},
    {"hoard", {13.6F, 14}}, {"hoard", {5.5F, 12}, touch}, {"hoard", {25, 14}}, {"hoard", {18, 11}}, {"hoard", {16, 8}},
    {"hoard", {16, 5}}, {"hoard", {16, 2}},
    {"cellar", {21.6F, 23}}, {"cellar", {18, 20}}, {"cellar", {1, 20}},
    {"lamp_hall", {47.5F, 20}, strike_left}, {"lamp_hall", {39, 20}}, {"lamp_hall", {37, 18}}, {"lamp_hall", {39, 15}},
    {"lamp_hall", {34, 13}}, {"lamp_hall", {30, 11}, strike_left}, {"lamp_hall", {21, 14}}, {"lamp_hall", {15, 17}},
    {"lamp_hall", {11, 17}, strike_left}, {"lamp_hall", {1, 20}},
    {"vault", {27, 18}}, {"vault", {14, 20}}, {"vault", {11, 15}, strike_left}, {"vault", {17, 11}}, {"vault", {21, 6}},
    {"vault", {21, 1}},
    {"shaft", {21, 69}}, {"shaft", {13, 68}},
    {"boilers", {35, 20}}, {"boilers", {31, 15}}, {"boilers", {19, 15}}, {"boilers", {5, 15}}, {"boilers", {19, 15}},
    {"boilers", {31, 15}},
    {"shaft", {13, 68}}, {"shaft", {24, 68}}, {"shaft", {25, 62}}, {"shaft", {24, 56}}, {"shaft", {24, 50}},
    {"shaft", {18, 47}}, {"shaft", {11, 44}},
    {"stores", {40, 20}}, {"stores", {36, 15}}, {"stores", {43, 10}}, {"stores", {51, 9}, touch}, {"stores", {39, 20}},
    {"shaft", {12, 44}}, {"shaft", {20, 39}}, {"shaft", {30, 34}}, {"shaft", {21, 29}}, {"shaft", {12, 24}},
    {"shaft", {20, 20}}, {"shaft", {32, 20}},
    {"gallery", {8, 20}}, {"gallery", {21, 20}}, {"gallery", {25, 15}}, {"gallery", {29, 15}}, {"gallery", {37, 15}, ride},
    {"gallery", {43.5F, 8}, touch}, {"gallery", {50, 15}, ride}, {"gallery", {59, 15}}, {"gallery", {63, 18}},
    {"gallery", {75, 20}}, {"gallery", {83, 20}},
    {"landing", {9, 20}}, {"landing", {29, 20}},
    {"foremans_hall", {17, 26}}});

constexpr auto way_on = std::to_array<Waypoint>({
    {"foremans_hall", {44, 26}}, {"spring_chamber", {12, 26}}, {"spring_chamber", {22, 24}, strike_right},
    {"spring_chamber", {22, 24}, strike_right}, {"spring_chamber", {22, 24}, strike_right}});
// clang-format on

// The likeliest first. A swing takes about four seconds to come round.
std::vector<Approach> approaches(const ChapterBot& bot, const Waypoint& waypoint) {
    const bool has_heels = bot.scene().progress().gifts.contains("heels");
    const float rise = bot.hero().position().y - bot.goal_of(waypoint).y;
    const bool too_high_for_one = rise > bot.scene().settings<coil::Movement>().jump_height && has_heels;
    std::vector<Approach> all;
    for (int pause = 0; pause < 260; pause += 20) {
        if (waypoint.errand != ride && !too_high_for_one) {
            all.push_back({.pause = pause});
        }
        for (int jumps = too_high_for_one ? 2 : 1; jumps <= (has_heels ? 2 : 1); ++jumps) {
            for (const float take_off : {50.0F, 85.0F, 125.0F, 10.0F}) {
                all.push_back({pause, jumps, take_off});
            }
        }
    }
    return all;
}

// The first way to take the first leg of `route` after which `ahead` more can be taken.
std::optional<Approach> find_approach(ChapterBot& bot, Route route, int ahead) {
    for (const Approach& approach : approaches(bot, route.front())) {
        const auto attempt = [&] {
            const bool is_last = ahead == 0 || route.size() == 1;
            return bot.go(route.front(), approach) && (is_last || find_approach(bot, route.subspan(1), ahead - 1)) ? 1
                                                                                                                   : 0;
        };
        if (rehearse(attempt) == 1) {
            return approach;
        }
    }
    return std::nullopt;
}

void follow(ChapterBot& bot, Route route) {
    for (; !route.empty(); route = route.subspan(1)) {
        const Waypoint& next = route.front();
        const std::optional<Approach> approach = find_approach(bot, route, legs_ahead);
        if (!approach) {
            throw hooke::Error{"the bot finds no way to {},{} in {}, or on from there", next.tile.x, next.tile.y,
                               next.room};
        }
        bot.go(next, *approach);
    }
}

// In while his hatch is open, and otherwise to a safe distance.
float wanted_way(const ChapterBot& bot, const Foreman& foreman) {
    const float gap = foreman.entity().position().x - bot.hero().position().x;
    const float too_far = std::abs(gap) - (foreman.is_open() ? 40.0F : 150.0F);
    return too_far > 0.0F ? glm::sign(gap) : too_far < -60.0F ? -glm::sign(gap) : 0.0F;
}

// Whether it can go the way that it wants for `moves` moves, with no jump.
bool can_stay_on_foot(ChapterBot& bot, const Foreman& foreman, int moves) {
    const auto attempt = [&] {
        while (moves > 0 && bot.dodge({wanted_way(bot, foreman)})) {
            --moves;
        }
        return moves;
    };
    return rehearse(attempt) == 0;
}

// The plainest move after which `ahead` more are safe.
std::optional<Dodge> find_dodge(ChapterBot& bot, const Foreman& foreman, int ahead) {
    const float wish = wanted_way(bot, foreman);
    if (can_stay_on_foot(bot, foreman, ahead + 1)) {
        return Dodge{wish};
    }
    const float other = wish == 0.0F ? 1.0F : wish;
    for (const float way : {wish, other - wish, -other}) {
        for (const int jumps : {0, 1, 2}) {
            const auto attempt = [&] {
                return bot.dodge({way, jumps}) && (ahead == 0 || find_dodge(bot, foreman, ahead - 1)) ? 1 : 0;
            };
            if (rehearse(attempt) == 1) {
                return Dodge{way, jumps};
            }
        }
    }
    return std::nullopt;
}

void fight(ChapterBot& bot, const Foreman& foreman) {
    for (int moves = 0; foreman.health() > 0; ++moves) {
        const std::optional<Dodge> dodge = find_dodge(bot, foreman, dodges_ahead);
        if (!dodge || moves == most_dodges) {
            throw hooke::Error{"the bot cannot beat the Foreman"};
        }
        bot.dodge(*dodge);
    }
}

} // namespace

void play_chapter(hooke::Game& game) {
    ChapterBot bot{game};
    bot.wait(40);
    follow(bot, way_there);
    fight(bot, *bot.scene().behaviours<Foreman>().at(0));
    follow(bot, way_on);
    bot.wait(180);
    if (!bot.scene().finished()) {
        throw hooke::Error{"the bot did not wind the mainspring"};
    }
}

} // namespace bots
