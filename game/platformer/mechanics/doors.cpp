#include "platformer/mechanics/doors.hpp"

#include "platformer/mechanics/markup.hpp"

#include <algorithm>

namespace coil {
namespace {

constexpr hooke::Vec2 shutter_size{16, 48}; // px
constexpr float roll_time = 0.3F;           // s
constexpr float rolled_up = 0.1F;           // the share of an open door that still shows

class Lever : public hooke::Behaviour {
public:
    Lever(const hooke::Entity& self, const Hero& hero) : Behaviour{self} {
        on_enter(hero.body(), [this, &door = Door::named_by(scene(), self.object(), "door")] {
            door.set_open(true);
            entity().play("lever_pulled");
            audio().play("sounds/lever.wav");
            audio().play("sounds/door.wav");
            camera().shake(0.35F);
            remove();
        });
    }
};

} // namespace

Door::Door(const hooke::Entity& self, const hooke::Object& object)
    : Behaviour{self}, object_{object},
      frame_{hooke::Rect::around(object.center(), glm::max(object.outline().bounds().size(), 1.0F))} {
    self.teleport(frame_.min);
    set_open(false);
    Door::update(0.0F);
}

Door& Door::named_by(const hooke::Scene& scene, const hooke::Object& owner, std::string_view property) {
    const std::vector<Door*> doors = scene.behaviours<Door>();
    const int id = linked(scene.world_map(), owner, property, "door").id;
    return **std::ranges::find(doors, id, [](const Door* door) { return door->object_.id; });
}

void Door::set_open(bool open) {
    bar_.destroy();
    if (!open) {
        const auto shape = hooke::Shape::box(frame_.size());
        bar_ = scene().spawn({.kind = "door", .position = frame_.center(), .body = hooke::Body::fixed, .shape = shape});
    }
    if (object_.properties.object("veil")) {
        scene().walls().enable(scene().wall_of(linked(scene().world_map(), object_, "veil", "camera_wall")), !open);
    }
}

void Door::update(float dt) {
    lowered_ = hooke::approach(lowered_, bar_.alive() ? 1.0F : rolled_up, dt / roll_time);
    entity().set_style({.origin = {0, 0}, .scale = frame_.size() / shutter_size * hooke::Vec2{1.0F, lowered_}});
}

void add_doors(hooke::Scene& scene, const Hero& hero) {
    const hooke::WorldMap& world = scene.world_map();
    const bool foreign = world.objects("lever").empty() && world.objects("arena").empty(); // nothing could open them
    for (const hooke::Object* door : world.objects("door")) {
        auto& shutter = scene.spawn<Door>({.sprite = "sprites/door.tsx"}, *door);
        if (foreign) {
            shutter.set_open(true);
        }
    }
    for (const hooke::Object* lever : world.objects("lever")) {
        scene.spawn_from<Lever>(*lever, fixture("sprites/items.tsx", "lever", hooke::Shape::box({16, 16})), hero);
    }
}

} // namespace coil
