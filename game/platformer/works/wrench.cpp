#include "platformer/works/wrench.hpp"

#include <utility>

namespace coil::works {
namespace {

constexpr float attack_buffer = 0.15F; // s

} // namespace

Wrench::Wrench(hooke::Entity self, const Hero& hero, Blocks& blocks)
    : Behaviour{std::move(self)}, hero_{hero}, blocks_{blocks} {
    entity().attach_to(hero.body(), {.offset = {0, -15}});
    entity().set_visible(false);
    on_frame("swing", 1, [this] { biting_ = swinging_; });
    on_frame("swing", 3, [this] { biting_ = false; });
    on_clip_end("swing", [this] {
        swinging_ = false;
        entity().set_visible(false);
    });
}

void Wrench::update(float dt) {
    wish_ = input().pressed("attack") && hero_.playing() ? attack_buffer : wish_ - dt;
    if (wish_ > 0.0F && !swinging_) {
        swing();
    }
    if (const auto reach = entity().slice("hit"); reach && biting_) {
        land_blows(*reach);
    }
}

void Wrench::swing() {
    wish_ = 0.0F;
    swinging_ = true;
    struck_.clear();
    entity().set_visible(true);
    entity().play("swing", {.restart = true});
    audio().play("sounds/works/swing.wav", {.pitch = random().between(0.9F, 1.15F)});
}

void Wrench::land_blows(const hooke::Rect& reach) {
    bool landed = blocks_.strike(reach);
    for (const hooke::Entity& other : scene().overlapping(reach, {.sensors = true})) {
        if (auto* target = other.find<Strikable>(); target != nullptr && struck_.insert(other).second) {
            target->strike(hero_.facing());
            landed = true;
        }
    }
    if (landed) {
        scene().freeze(0.05F);
        camera().shake(0.25F);
        scene().rumble().play({.strength = 0.4F, .seconds = 0.08F, .sharpness = 0.8F});
    }
}

} // namespace coil::works
