#include "scene/scene_parts.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/terrain.hpp>

#include <algorithm>

namespace hooke {
namespace {

Shape box_of(const SpriteDef& sprite) {
    if (!sprite.sheet) {
        throw Error{"an entity with a body and no sprite needs a .shape, such as Shape::box({{16, 16}})"};
    }
    const SpriteStyle& style = sprite.style;
    const Vec2 size = sprite.sheet->size(sprite.tile) * style.scale;
    const Vec2 flip{style.flip_x ? -1.0F : 1.0F, style.flip_y ? -1.0F : 1.0F};
    return Shape::box(glm::abs(size), (0.5F - style.origin) * size * flip);
}

// An object's shape about its centre, before it is turned. A point has none.
Shape shape_of(const Object& object) {
    if (object.shape == Object::Shape::polygon || object.shape == Object::Shape::polyline ||
        (object.shape == Object::Shape::ellipse && object.size.x != object.size.y)) {
        return Shape::polygon(object.outline().placed(-object.center()).placed({}, -object.angle));
    }
    if (object.size.x == 0.0F || object.size.y == 0.0F) {
        return {};
    }
    const bool round = object.shape == Object::Shape::ellipse || object.shape == Object::Shape::capsule;
    return round ? Shape::capsule(object.size) : Shape::box(object.size);
}

// `sprite` as `def` would have it: with its sheet or clip, and with its style on top of an object's own.
SpriteDef dressed(SpriteDef sprite, const EntityDef& def, Assets& assets) {
    if (!def.sprite.empty()) {
        sprite = {.sheet = assets.sheet(def.sprite), .depth = sprite.depth};
    }
    if (!def.clip.empty()) {
        if (!sprite.sheet) {
            throw Error{"an entity cannot play \"{}\" without a sprite; give it a .sprite", def.clip};
        }
        sprite.tile = sprite.sheet->clip(def.clip);
    }
    sprite.style = {.origin = sprite.style.origin + def.style.origin - 0.5F,
                    .scale = sprite.style.scale * def.style.scale,
                    .flip_x = sprite.style.flip_x != def.style.flip_x,
                    .flip_y = sprite.style.flip_y != def.style.flip_y,
                    .tint = sprite.style.tint * def.style.tint};
    sprite.position = def.position;
    sprite.angle = def.angle;
    sprite.depth.order = def.order;
    return sprite;
}

BodyDef body_for(const EntityDef& def, const SpriteDef& sprite) {
    if (def.body == Body::none) {
        if (def.velocity != Vec2{} || def.collision.sensor) {
            throw Error{"an entity needs a body to have a velocity or be a sensor; give it a .body"};
        }
        return {.type = Body::none};
    }
    return {def.body,     def.shape.kind == Shape::Kind::none ? box_of(sprite) : def.shape,
            def.position, def.angle,
            def.velocity, def.collision,
            def.dynamics};
}

} // namespace

StagedLevel& Scene::Parts::loaded() {
    if (!stage) {
        throw Error{"this scene has no level; call load_level() first"};
    }
    return *stage;
}

const Level& Scene::load_level(std::string_view name, const LevelOptions& options) {
    if (has_level()) {
        throw Error{"cannot load {}: this scene has its level; use scenes().replace() to go to another", name};
    }
    Level read = assets().level(name, {.scale = options.scale});
    Terrain ground = terrain(read, options.solid_layers);
    parts_->stage.emplace(std::move(read), assets().gallery(), walls());
    parts_->cameras.direct_by(level());
    set_background(level().background.value_or(parts_->background));
    if (!ground.solid.empty()) {
        spawn({.kind = "solid", .body = Body::fixed, .shape = Shape::terrain(std::move(ground.solid))});
    }
    if (!ground.one_way.empty()) {
        spawn({.kind = "one_way",
               .body = Body::fixed,
               .shape = Shape::terrain(std::move(ground.one_way)),
               .collision = {.one_way = true}});
    }
    return level();
}

bool Scene::has_level() const { return parts_->stage.has_value(); }
const Level& Scene::level() const { return parts_->loaded().level(); }
WallId Scene::wall_of(const Object& object) const { return parts_->loaded().wall_of(object); }

Entity Scene::spawn(const EntityDef& def) { return parts_->spawn(def, {}, nullptr, assets()); }

Entity Scene::spawn_from(const Object& object, const EntityDef& def) {
    const Object& own = level().object(object.id); // outlives the entity, as a caller's copy may not
    EntityDef placed = def;
    placed.kind = def.kind.empty() ? object.kind : def.kind;
    placed.position += object.center();
    placed.angle += object.angle;
    if (def.shape.kind == Shape::Kind::none && def.sprite.empty()) {
        placed.shape = shape_of(object);
    }
    try {
        return parts_->spawn(placed, parts_->loaded().hand_over(own), &own, assets());
    } catch (const Error& error) {
        throw Error{"{}: cannot spawn object {}: {}", object.source.text(), object.id, error.what()};
    }
}

std::vector<Entity> Scene::spawn_each(std::string_view kind, const EntityDef& def) {
    std::vector<Entity> spawned;
    for (const Object* object : level().objects(kind)) {
        spawned.push_back(spawn_from(*object, def));
    }
    return spawned;
}

std::vector<Entity> Scene::entities(std::string_view kind) const { return parts_->entities.of_kind(kind); }

Entity Scene::Parts::spawn(const EntityDef& def, const SpriteDef& look, const Object* object, Assets& assets) {
    SpriteDef sprite = dressed(look, def, assets);
    if (!def.layer.empty()) {
        sprite.depth.layer = loaded().sprite_layer(def.layer);
    }
    return entities.add(def.kind, sprite, body_for(def, sprite), object);
}

void Scene::Parts::want_sensors(const Who& who) {
    const auto* kind = std::get_if<std::string>(&who);
    if (kind != nullptr && !kind->empty() && std::ranges::find(sensed_kinds, *kind) == sensed_kinds.end()) {
        sensed_kinds.push_back(*kind);
    }
}

void Scene::Parts::spawn_sensors(Scene& scene) {
    for (; stage && kinds_with_sensors < sensed_kinds.size(); ++kinds_with_sensors) {
        EntityDef sensor{.kind = sensed_kinds[kinds_with_sensors], .body = Body::fixed, .collision = {.sensor = true}};
        for (const Object* object : stage->level().objects(sensor.kind)) {
            if (!stage->handed_over(*object) && shape_of(*object).kind != Shape::Kind::none) {
                scene.spawn_from(*object, sensor);
            }
        }
        for (const Outline& outline : stage->level().tile_shapes(sensor.kind)) {
            sensor.position = outline.bounds().center();
            sensor.shape = Shape::polygon(outline.placed(-sensor.position));
            scene.spawn(sensor);
        }
    }
}

} // namespace hooke
