#include "platformer/works/player.hpp"

#include "platformer/works/puffs.hpp"
#include "platformer/works/wrench.hpp"

#include <algorithm>
#include <array>

namespace coil::works {
namespace {

constexpr int first_hearts = 4;

} // namespace

Player::Player(hooke::Scene& scene, Progress& progress, hooke::Vec2 feet)
    : scene_{scene}, progress_{progress}, hero_{scene, feet}, firm_ground_{feet} {
    for (const std::string& gift : progress.gifts) {
        equip(gift);
    }
    scene.on_enter(hero_.body(), "spikes", [this] {
        if (hero_.playing()) {
            lose_heart();
            hero_.hurt();
        }
    });
}

void Player::update(float dt) {
    if (hero_.blackout() >= 1.0F && hearts_ > 0) {
        hero_.respawn(firm_ground_);
    }
    if (hero_.playing() && is_on_firm_ground()) {
        firm_ground_ = feet();
    }
    hero_.update(dt);
    shine(dt);
}

void Player::harm(hooke::Vec2 source) {
    if (!hero_.vulnerable()) {
        return;
    }
    lose_heart();
    scene_.emit(middle(), puffs::hit);
    scene_.freeze(0.12F);
    if (hearts_ == 0) {
        hero_.hurt();
    } else {
        hero_.knock_back(source.x > feet().x ? -1.0F : 1.0F);
    }
}

void Player::heal(int hearts) { hearts_ = hearts_ > 0 ? std::min(hearts_ + hearts, full_hearts()) : 0; }

void Player::give(std::string_view gift) {
    if (progress_.gifts.emplace(gift).second) {
        equip(gift);
    }
    heal(full_hearts());
}

int Player::full_hearts() const { return first_hearts + (progress_.gifts.contains("heart") ? 1 : 0); }

void Player::equip(std::string_view gift) {
    if (gift == "wrench") {
        scene_.spawn<Wrench>({.sprite = "sprites/works/wrench.aseprite", .order = 2}, hero_, blocks_);
    } else if (gift == "heels") {
        hero_.allow_air_jump();
    }
}

// Its own lantern makes up for what light the room lacks.
void Player::shine(float dt) {
    const float ambient = static_cast<float>(scene_.room().properties.color("ambient_light").g) / 255.0F;
    glow_ = hooke::approach(glow_, std::max(1.0F - 1.15F * ambient, 0.15F), dt);
    hero_.body().set_light(
        {.radius = 140, .color = hooke::Color::rgb(0xFFE0B0), .shadows = true, .intensity = glow_, .offset = {0, -16}});
}

void Player::lose_heart() {
    --hearts_;
    scene_.rumble().play({.strength = 0.8F, .seconds = 0.25F, .sharpness = 0.2F});
}

// With ground to spare on both sides, so that nobody comes back on a brink.
bool Player::is_on_firm_ground() const {
    return hero_.body().on_ground() && std::ranges::all_of(std::array{-20.0F, 20.0F}, [this](float side) {
               const hooke::Vec2 above = feet() + hooke::Vec2{side, -4};
               const auto hit = scene_.raycast(above, above + hooke::Vec2{0, 8}, {.ignores = enemy_group});
               return hit && (hit->entity.is("solid") || hit->entity.is("one_way"));
           });
}

} // namespace coil::works
