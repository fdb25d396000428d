#include "scene/level_sensors.hpp"

#include "scene/object_shape.hpp"

#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <ranges>

namespace hooke {

void LevelSensors::want(const std::string& kind) {
    const bool is_ground = kind == "solid" || kind == "one_way"; // which has bodies already
    if (!kind.empty() && !is_ground && std::ranges::find(kinds_, kind) == kinds_.end()) {
        kinds_.push_back(kind);
    }
}

void LevelSensors::spawn_wanted(Scene& scene, const StagedLevel& stage, Entities& entities) {
    const Level& level = stage.level();
    for (; spawned_kinds_ < kinds_.size(); ++spawned_kinds_) {
        EntityDef sensor{.kind = kinds_[spawned_kinds_], .body = Body::fixed, .collision = {.sensor = true}};
        for (const Object& object : level.layers | std::views::transform(&Layer::objects) | std::views::join) {
            if (object.kind == sensor.kind) {
                if (!stage.handed_over(object) && shape_of(level, object, Body::fixed).kind != Shape::Kind::none) {
                    scene.spawn_from(object, sensor);
                }
            } else if (Compound* compound = compound_of(level, object)) {
                spawn_parts(*compound, object, sensor.kind, entities);
            }
        }
        for (const Outline& outline : level.tile_shapes(sensor.kind)) {
            sensor.position = outline.bounds().center();
            sensor.shape = Shape::polygon(outline.placed(-sensor.position));
            scene.spawn(sensor);
        }
    }
}

void LevelSensors::hand_over(const Level& level, const Object& object, const Entity& whole, Entities& entities) {
    if (Compound* compound = compound_of(level, object)) {
        std::ranges::for_each(compound->loose, &Entity::destroy);
        compound->loose.clear();
        compound->whole = whole;
        for (const std::string& kind : std::span{kinds_}.first(spawned_kinds_)) {
            spawn_parts(*compound, object, kind, entities);
        }
    }
}

LevelSensors::Compound* LevelSensors::compound_of(const Level& level, const Object& object) {
    const auto is_apart = [&](const Object& shape) { return !shape.kind.empty() && shape.kind != object.kind; };
    if (!object.tile || std::ranges::none_of(level.tileset->tiles[object.tile.tile()].shapes, is_apart)) {
        return nullptr;
    }
    const auto [entry, is_new] = compounds_.try_emplace(&object);
    if (is_new) {
        entry->second.shapes = level.collision_shapes(object);
        std::erase_if(entry->second.shapes, std::not_fn(is_apart));
    }
    return &entry->second;
}

void LevelSensors::spawn_parts(Compound& compound, const Object& object, const std::string& kind, Entities& entities) {
    const bool loose = compound.whole == Entity{};
    for (const Object& shape : compound.shapes) {
        if (shape.kind != kind || !(loose || compound.whole.alive())) {
            continue;
        }
        const BodyDef body{.shape = shape_of({&shape, 1}, object, Body::fixed),
                           .position = loose ? object.center() : compound.whole.position(),
                           .angle = loose ? object.angle : compound.whole.angle(),
                           .collision = {.sensor = true}};
        const Entity part = entities.add(kind, {.position = body.position, .angle = body.angle}, body, &shape);
        if (loose) {
            compound.loose.push_back(part);
        } else {
            entities.attach(part, compound.whole);
        }
    }
}

} // namespace hooke
