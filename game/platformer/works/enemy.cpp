#include "platformer/works/enemy.hpp"

#include "platformer/effects.hpp"
#include "platformer/works/prizes.hpp"
#include "platformer/works/puffs.hpp"

#include <utility>

namespace coil::works {

Enemy::Enemy(hooke::Entity self, const Chapter& chapter, int health)
    : Strikable{std::move(self)}, chapter_{chapter}, health_{health} {}

void Enemy::strike(float /*way*/) {
    entity().flash();
    scene().emit(entity().bounds().center(), puffs::hit);
    sound("hit");
    if (--health_ == 0) {
        die();
    }
}

void Enemy::die() {
    const hooke::Vec2 middle = entity().bounds().center();
    scene().emit(middle, puffs::blast);
    scene().emit(middle, effects::debris);
    sound("blast");
    if (player().hearts() < player().full_hearts() && random().chance(0.5F)) {
        drop_oil(chapter_, middle);
    }
    entity().destroy();
}

bool Enemy::is_near_hero(float range) const {
    return player().hero().playing() && glm::length(to_hero()) < range &&
           scene().room_at(entity().bounds().center()) == &scene().room();
}

bool Enemy::sees_hero(float range) const {
    return is_near_hero(range) &&
           !scene().raycast(entity().bounds().center(), player().middle(), {.ignores = hero_group | enemy_group});
}

bool Enemy::is_stopped(float way) const {
    const hooke::QueryOptions ground{.ignores = hero_group | enemy_group};
    const hooke::Vec2 knee = entity().position() - hooke::Vec2{0, 6};
    const hooke::Vec2 ahead = knee + hooke::Vec2{way * (entity().bounds().size().x / 2.0F + 3.0F), 0};
    return scene().raycast(knee, ahead, ground) || !scene().raycast(ahead, ahead + hooke::Vec2{0, 12}, ground) ||
           scene().room_at(ahead) != scene().room_at(knee);
}

void Enemy::sting() const {
    if (touches_hero()) {
        player().harm(entity().position());
    }
}

void Enemy::sound(std::string_view name) const {
    audio().play(fmt::format("sounds/works/{}.wav", name), {.at = entity().position()});
}

} // namespace coil::works
