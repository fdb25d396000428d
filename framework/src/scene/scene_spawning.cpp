#include "scene/object_shape.hpp"
#include "scene/scene_parts.hpp"

#include <hooke/core/error.hpp>

namespace hooke {
namespace {

Shape box_of(const SpriteDef& sprite) {
    if (!sprite.sheet) {
        throw Error{"an entity with a body and no sprite needs a .shape, such as Shape::box({{16, 16}})"};
    }
    const Rect box = sprite.sheet->body_box(sprite.tile, sprite.style);
    return Shape::box(box.size(), box.center());
}

// `sprite` as `def` would have it: with its sheet or clip, and with its style on top of an object's own.
SpriteDef sprite_for(SpriteDef sprite, const EntityDef& def, Assets& assets) {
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
                    .tint = sprite.style.tint * def.style.tint,
                    .flash = def.style.flash,
                    .blend = def.style.blend == Blend::normal ? sprite.style.blend : def.style.blend,
                    .shader = def.style.shader};
    sprite.light = def.light;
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

Entity Scene::spawn(const EntityDef& def) { return parts_->spawn(def, {}, nullptr, assets()); }

Entity Scene::spawn_from(const Object& object, const EntityDef& def) {
    LoadedLevel& loaded = parts_->loaded();
    const Room& home = loaded.map->room_of(object.id);
    const Object& own = home.object(object.id); // outlives the entity, as a caller's copy may not
    EntityDef placed = def;
    placed.kind = def.kind.empty() ? object.kind : def.kind;
    placed.position += object.center();
    placed.angle += object.angle;
    try {
        if (def.body != Body::none && def.shape.kind == Shape::Kind::none && def.sprite.empty()) {
            placed.shape = shape_of(home, object, def.body);
        }
        Entity entity = parts_->spawn(placed, loaded.art.hand_over(own), &own, assets());
        loaded.sensors.hand_over(own, entity);
        return entity;
    } catch (const Error& error) {
        throw Error{"{}: cannot spawn object {}: {}", object.source.text(), object.id, error.what()};
    }
}

std::vector<Entity> Scene::entities(std::string_view kind) const {
    parts_->kind_check.ask("entities", kind);
    return parts_->entities.of_kind(kind);
}

std::vector<Behaviour*> Scene::living_behaviours() const { return parts_->entities.behaviours.living(); }

Entity Scene::Parts::spawn(const EntityDef& def, const SpriteDef& look, const Object* object, Assets& assets) {
    SpriteDef sprite = sprite_for(look, def, assets);
    if (!def.layer.empty()) {
        sprite.depth.layer = loaded().art.sprite_layer(def.layer);
    }
    Entity entity = entities.add(def.kind, sprite, body_for(def, sprite), object);
    for (const std::string& kind : def.extra_kinds) {
        entity.add_kind(kind);
    }
    if (level) {
        level->room_entities.note(entity, object);
    }
    return entity;
}

void Scene::Parts::spawn_sensors() {
    if (level) {
        level->sensors.spawn(sensor_kinds, level->awake.list());
    }
    kind_check.review(entities.kinds());
}

} // namespace hooke
