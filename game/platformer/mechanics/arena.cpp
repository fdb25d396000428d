#include "platformer/mechanics/arena.hpp"

#include "platformer/mechanics/markup.hpp"
#include "platformer/ui/hud.hpp"

namespace coil {
namespace {

const hooke::Object& golem_in(const hooke::WorldMap& world, const hooke::Object& room) {
    for (const hooke::Object* golem : world.objects("golem")) {
        if (room.outline().contains(golem->center())) {
            return *golem;
        }
    }
    throw hooke::Error{R"({}: this arena is empty; put an object of class "golem" in it)", room.source.text()};
}

} // namespace

Arena::Arena(const hooke::Entity& self, const Hero& hero, Golem& keeper) : Behaviour{self}, golem_{keeper} {
    entrance_.set_open(true);
    on_enter(hero.body(), [this] { lock(); });
}

void Arena::update(float /*dt*/) {
    if (locked_ && golem_.health() == 0) {
        locked_ = false;
        entrance_.set_open(true);
        exit_.set_open(true);
        audio().play("sounds/door.wav");
    }
}

void Arena::draw_hud(hooke::Canvas& screen) {
    if (locked_) {
        draw_health(screen, *scene().assets().sheet("sprites/items.tsx"), golem_.health(), Golem::full_health);
    }
}

void Arena::reset() {
    if (locked_) {
        locked_ = false;
        entrance_.set_open(true);
        golem_.reset();
    }
}

void Arena::lock() {
    if (locked_ || golem_.health() == 0) {
        return;
    }
    locked_ = true;
    entrance_.set_open(false);
    golem_.wake();
    audio().play("sounds/door.wav");
    camera().shake(0.5F);
}

void add_arenas(hooke::Scene& scene, Hero& hero) {
    for (const hooke::Object* room : scene.world_map().objects("arena")) {
        const hooke::Object& lair = golem_in(scene.world_map(), *room);
        auto& golem = scene.spawn_from<Golem>(lair, Golem::def(lair), hero, room->outline().bounds());
        scene.spawn_from<Arena>(*room, trigger(), hero, golem);
    }
}

} // namespace coil
