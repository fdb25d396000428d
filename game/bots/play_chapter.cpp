#include "bots/bots.hpp"
#include "bots/chapter_hands.hpp"
#include "bots/rehearse.hpp"
#include "platformer/works/foreman.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace bots {
namespace {

using Route = std::span<const Waypoint>;
using enum Waypoint::Errand;

constexpr int legs_ahead = 1; // that must be possible after the one that is taken
constexpr int dodges_ahead = 4;

// Every room, gem and prize, up to the Foreman's hall.
// clang-format off
constexpr std::initializer_list<Waypoint> way_there{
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
    {"foremans_hall", {17, 26}}};

constexpr std::initializer_list<Waypoint> way_on{
    {"foremans_hall", {44, 26}}, {"spring_chamber", {12, 26}}, {"spring_chamber", {22, 24}, strike_right},
    {"spring_chamber", {22, 24}, strike_right}, {"spring_chamber", {22, 24}, strike_right}};
// clang-format on

// The quickest first. A swing takes about four seconds to come round.
std::vector<Approach> approaches(const ChapterHands& hands) {
    const int most_jumps = hands.scene().progress().gifts.contains("heels") ? 2 : 1;
    std::vector<Approach> all;
    for (int pause = 0; pause < 260; pause += 20) {
        all.push_back({.pause = pause});
        for (int jumps = 1; jumps <= most_jumps; ++jumps) {
            for (const float take_off : {50.0F, 85.0F, 125.0F, 10.0F}) {
                all.push_back({pause, jumps, take_off});
            }
        }
    }
    return all;
}

// Takes the first leg of `route`, in the first way after which `ahead` more can be taken.
bool take_leg(ChapterHands& hands, Route route, int ahead) {
    const std::vector<Approach> all = approaches(hands);
    const auto works = [&](const Approach& approach) {
        const auto attempt = [&] {
            return hands.go(route.front(), approach) &&
                   (ahead == 0 || route.size() == 1 || take_leg(hands, route.subspan(1), ahead - 1));
        };
        return rehearse(attempt) == 1;
    };
    const auto found = std::ranges::find_if(all, works);
    return found != all.end() && hands.go(route.front(), *found);
}

void follow(ChapterHands& hands, Route route) {
    for (; !route.empty(); route = route.subspan(1)) {
        if (!take_leg(hands, route, legs_ahead)) {
            throw hooke::Error{"the bot finds no way to {},{} in {}, or on from there", route.front().tile.x,
                               route.front().tile.y, route.front().room};
        }
    }
}

// Closes in while his hatch is open, and otherwise keeps its distance, so long as `ahead` more moves are safe.
bool take_dodge(ChapterHands& hands, const coil::works::Foreman& foreman, int ahead) {
    const float gap = foreman.entity().position().x - hands.hero().position().x;
    const float towards = gap < 0.0F ? -1.0F : 1.0F;
    const float wanted = foreman.is_open() ? 40.0F : 150.0F;
    const float wish = std::abs(gap) > wanted ? towards : std::abs(gap) < wanted - 60.0F ? -towards : 0.0F;
    for (const int jumps : {0, 1, 2}) {
        for (const float way : {wish, wish == 0.0F ? towards : 0.0F, wish == -towards ? towards : -towards}) {
            const auto attempt = [&] {
                return hands.dodge(way, jumps) && (ahead == 0 || take_dodge(hands, foreman, ahead - 1));
            };
            if (rehearse(attempt) == 1) {
                return hands.dodge(way, jumps);
            }
        }
    }
    return false;
}

} // namespace

void play_chapter(hooke::Game& game) {
    ChapterHands hands{game};
    hands.wait(40);
    follow(hands, way_there);
    const coil::works::Foreman& foreman = *hands.scene().behaviours<coil::works::Foreman>().at(0);
    for (int moves = 0; foreman.health() > 0; ++moves) {
        if (moves == 1000 || !take_dodge(hands, foreman, dodges_ahead)) {
            throw hooke::Error{"the bot cannot beat the Foreman"};
        }
    }
    follow(hands, way_on);
    hands.wait(180);
    if (!hands.scene().finished()) {
        throw hooke::Error{"the bot did not wind the mainspring"};
    }
}

} // namespace bots
