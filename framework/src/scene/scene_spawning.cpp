#include "scene/object_shape.hpp"
#include "scene/scene_parts.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/terrain.hpp>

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
    parts_->stage.emplace(std::move(read), assets().graphics(), walls(), parts_->entities.sprites);
    parts_->kind_check.learn(level());
    parts_->cameras.direct_by(level());
    set_background(level().background.value_or(parts_->background));
    parts_->lighting.set_solids(ground.solid);
    if (level().properties.find("ambient_light")) {
        set_ambient_light(level().properties.color("ambient_light"));
    } else if (parts_->has_ambient_light) {
        parts_->stage->turn_on_lights();
    }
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
    try {
        if (def.body != Body::none && def.shape.kind == Shape::Kind::none && def.sprite.empty()) {
            placed.shape = shape_of(level(), object, def.body);
        }
        Entity entity = parts_->spawn(placed, parts_->loaded().hand_over(own), &own, assets());
        parts_->sensors.hand_over(level(), own, entity, parts_->entities);
        return entity;
    } catch (const Error& error) {
        throw Error{"{}: cannot spawn object {}: {}", object.source.text(), object.id, error.what()};
    }
}

std::vector<Entity> Scene::spawn_each(std::string_view kind, const EntityDef& def,
                                      const std::function<void(Entity)>& each) {
    parts_->kind_check.ask("spawn_each", kind);
    std::vector<Entity> spawned;
    for (const Object* object : level().objects(kind)) {
        spawned.push_back(spawn_from(*object, def));
        if (each) {
            each(spawned.back());
        }
    }
    return spawned;
}

std::vector<Entity> Scene::entities(std::string_view kind) const {
    parts_->kind_check.ask("entities", kind);
    return parts_->entities.of_kind(kind);
}

std::vector<Behaviour*> Scene::living_behaviours() const { return parts_->entities.behaviours.living(); }

Entity Scene::Parts::spawn(const EntityDef& def, const SpriteDef& look, const Object* object, Assets& assets) {
    SpriteDef sprite = dressed(look, def, assets);
    if (!def.layer.empty()) {
        sprite.depth.layer = loaded().sprite_layer(def.layer);
    }
    Entity entity = entities.add(def.kind, sprite, body_for(def, sprite), object);
    for (const std::string& kind : def.extra_kinds) {
        entity.add_kind(kind);
    }
    return entity;
}

void Scene::Parts::spawn_sensors(Scene& scene) {
    if (stage) {
        sensors.spawn_wanted(scene, *stage, entities);
    }
    kind_check.review(entities.kinds());
}

} // namespace hooke
