#include "bots/bots.hpp"
#include "bots/rehearse.hpp"
#include "bots/travel.hpp"
#include "platformer/mechanics/arena.hpp"

#include <algorithm>

namespace bots {
namespace {

// At the foot of an object, just inside its nearer end.
hooke::Vec2 place_of(const hooke::Object& object, hooke::Vec2 hero) {
    const hooke::Rect box = object.outline().bounds();
    const float inset = std::min(16.0F, box.size().x / 2.0F);
    return {glm::clamp(hero.x, box.min.x + inset, box.max.x - inset), box.max.y};
}

// Goes to the nearest of `errands`, and strikes it off.
void run_errand(LevelBot& bot, std::vector<const hooke::Object*>& errands) {
    const Footholds footholds{bot.scene()}; // afresh, since the last errand may have opened a door
    const hooke::Vec2 hero = bot.hero().position();
    const auto next = std::ranges::min_element(errands, {}, [&](const hooke::Object* errand) {
        return footholds.costs_to(footholds.nearest(place_of(*errand, hero)))[footholds.nearest(hero)];
    });
    const hooke::Vec2 place = place_of(**next, hero);
    travel(bot, footholds, footholds.nearest(place));
    bot.run_to(place.x);
    errands.erase(next);
}

// Stands or runs for as short a time as will do, and then stomps.
void hit(LevelBot& bot, const coil::Golem& golem) {
    for (int ticks = 0; ticks < 300; ticks += 20) {
        for (const float way : {0.0F, -1.0F, 1.0F}) {
            const auto attack = [&] { return bot.run(way, ticks) && bot.stomp(golem) ? 1 : 0; };
            if (rehearse(attack) == 1) {
                attack();
                return;
            }
        }
    }
    throw hooke::Error{"the bot cannot beat the golem"};
}

} // namespace

void play_level(hooke::Game& game) {
    LevelBot bot{game};
    const coil::LevelScene& scene = bot.scene();
    std::vector<const hooke::Object*> errands;
    for (const char* kind : {"gem", "lever", "arena"}) {
        std::ranges::copy(scene.level().objects(kind), std::back_inserter(errands));
    }
    bot.run(0.0F, 40);
    while (!errands.empty()) {
        run_errand(bot, errands);
        for (const coil::Arena* arena : scene.behaviours<coil::Arena>()) {
            while (arena->locked()) {
                hit(bot, arena->golem());
            }
        }
    }
    errands = scene.level().objects("goal");
    run_errand(bot, errands);
    bot.run(0.0F, 180);
    if (!scene.finished() || scene.tally().gems.found < scene.tally().gems.total) {
        throw hooke::Error{"the bot missed a gem or the goal; it only takes what it touches when it stands"};
    }
}

} // namespace bots
