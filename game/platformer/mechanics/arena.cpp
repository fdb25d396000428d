#include "platformer/mechanics/arena.hpp"

#include "platformer/mechanics/markup.hpp"

namespace coil {
namespace {

const hooke::Object& golem_in(const hooke::Level& level, const hooke::Object& room) {
    for (const hooke::Object* golem : level.objects("golem")) {
        if (room.outline().contains(golem->center())) {
            return *golem;
        }
    }
    throw hooke::Error{R"({}: this arena is empty; put an object of class "golem" in it)", room.source.text()};
}

} // namespace

Arena::Arena(hooke::Scene& scene, Hero& hero, Doors& doors, const hooke::Object& room)
    : scene_{scene}, doors_{doors}, entrance_{linked(scene.level(), room, "entrance", "door")},
      exit_{linked(scene.level(), room, "exit", "door")},
      golem_{scene, hero, golem_in(scene.level(), room), room.outline().bounds()} {
    doors.set_open(entrance_, true);
    const auto area = scene.spawn_from(room, {.body = hooke::Body::fixed, .collision = {.sensor = true}});
    scene.on_enter(hero.body(), area, [this] { lock(); });
}

void Arena::update(float dt) {
    golem_.update(dt);
    if (locked_ && golem_.health() == 0) {
        locked_ = false;
        doors_.set_open(entrance_, true);
        doors_.set_open(exit_, true);
        scene_.audio().play("sounds/door.wav");
    }
}

void Arena::reset() {
    if (locked_) {
        locked_ = false;
        doors_.set_open(entrance_, true);
        golem_.reset();
    }
}

void Arena::lock() {
    if (locked_ || golem_.health() == 0) {
        return;
    }
    locked_ = true;
    doors_.set_open(entrance_, false);
    golem_.wake();
    scene_.audio().play("sounds/door.wav");
    scene_.camera().shake(0.5F);
}

} // namespace coil
