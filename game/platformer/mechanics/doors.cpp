#include "platformer/mechanics/doors.hpp"

#include "platformer/mechanics/markup.hpp"

#include <utility>

namespace coil {
namespace {

constexpr hooke::Vec2 shutter_size{16, 48}; // px
constexpr float roll_time = 0.3F;           // s
constexpr float rolled_up = 0.1F;           // the share of an open door that still shows

hooke::Rect doorway(const hooke::Object& door) {
    return hooke::Rect::around(door.center(), glm::max(door.outline().bounds().size(), 1.0F));
}

} // namespace

Doors::Doors(hooke::Scene& scene, const Hero& hero) : scene_{scene} {
    for (const hooke::Object* object : scene.level().objects("door")) {
        const hooke::Rect frame = doorway(*object);
        doors_[object->id] = {.shutter = scene.spawn({.sprite = "sprites/door.tsx", .position = frame.min}),
                              .full_scale = frame.size() / shutter_size};
        set_open(*object, false);
    }
    for (const hooke::Object* lever : scene.level().objects("lever")) {
        add_lever(*lever, hero);
    }
    update(0.0F);
}

void Doors::set_open(const hooke::Object& door, bool open) {
    hooke::Entity& bar = doors_.at(door.id).bar;
    bar.destroy();
    if (!open) {
        const hooke::Rect frame = doorway(door);
        bar = scene_.spawn({.kind = "door",
                            .position = frame.center(),
                            .body = hooke::Body::fixed,
                            .shape = hooke::Shape::box(frame.size())});
    }
    if (door.properties.object("veil")) {
        scene_.walls().enable(scene_.wall_of(linked(scene_.level(), door, "veil", "camera_wall")), !open);
    }
}

void Doors::update(float dt) {
    for (auto& [id, door] : doors_) {
        door.lowered = hooke::approach(door.lowered, door.bar.alive() ? 1.0F : rolled_up, dt / roll_time);
        door.shutter.set_style({.origin = {0, 0}, .scale = door.full_scale * hooke::Vec2{1.0F, door.lowered}});
    }
}

void Doors::add_lever(const hooke::Object& object, const Hero& hero) {
    const hooke::Object& door = linked(scene_.level(), object, "door", "door");
    const auto lever = scene_.spawn_from(object, fixture("sprites/items.tsx", "lever", hooke::Shape::box({16, 16})));
    scene_.on_enter(hero.body(), lever, [this, lever, &door, pulled = false]() mutable {
        if (!std::exchange(pulled, true)) {
            set_open(door, true);
            lever.play("lever_pulled");
            scene_.audio().play("sounds/lever.wav");
            scene_.audio().play("sounds/door.wav");
            scene_.camera().shake(0.35F);
        }
    });
}

} // namespace coil
