#include "platformer/mechanics/pickups.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"

#include <algorithm>

namespace coil {
namespace {

constexpr double streak_time = 0.6; // s between coins that climb the scale
constexpr int longest_streak = 7;   // semitones

} // namespace

Pickups::Pickups(hooke::Scene& scene, const Hero& hero, Uids* taken) : scene_{scene}, taken_{taken} {
    scene.on_enter(hero.body(), "pickup", [this](const hooke::Entity& pickup) { collect(pickup); });
}

Count Pickups::scatter(std::string_view kind) {
    hooke::EntityDef pickup = fixture("sprites/items.tsx", kind, hooke::Shape::box({14, 14}));
    pickup.kind = "pickup";
    scene_.spawn_each(kind, pickup, [this](const hooke::Entity& entity) {
        if (is_taken(entity.object())) {
            entity.destroy();
        }
    });
    Count count;
    for (const hooke::Room& room : scene_.world_map().rooms) {
        for (const hooke::Object* object : room.objects(kind)) {
            count.found += is_taken(*object) ? 1 : 0;
            ++count.total;
        }
    }
    return count;
}

void Pickups::collect(const hooke::Entity& pickup) {
    pickup.destroy();
    if (taken_) {
        taken_->insert(pickup.object().uid);
    }
    if (pickup.object().kind == "gem") {
        ++gems_.found;
        scene_.emit(pickup.position(), effects::fireworks);
        scene_.audio().play("sounds/gem.wav");
        return;
    }
    ++coins_.found;
    streak_ = scene_.time() - last_coin_time_ < streak_time ? std::min(streak_ + 1, longest_streak) : 0;
    last_coin_time_ = scene_.time();
    scene_.emit(pickup.position(), effects::sparkles);
    scene_.audio().play("sounds/coin.wav", {.pitch = std::exp2(static_cast<float>(streak_) / 12.0F)});
}

} // namespace coil
