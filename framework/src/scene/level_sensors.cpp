#include "scene/level_sensors.hpp"

#include "scene/object_shape.hpp"
#include "scene/room_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hooke {

void LevelSensors::Compound::withdraw() {
    for (Part& part : parts) {
        if (part.sensor.alive()) {
            std::exchange(part.sensor, {}).destroy();
        }
    }
}

void LevelSensors::spawn(std::span<const std::string> kinds, std::span<const std::size_t> awake) {
    for (const std::string& kind : kinds.subspan(kinds_.size())) {
        kinds_.push_back(kind);
        in_tileset_.push_back(TileSensors::names(*world_->rooms.front().tileset, kind));
    }
    for (const std::size_t room : awake) {
        prepare(room);
        for (std::size_t& done = rooms_[room].spawned_kinds; done < kinds_.size(); ++done) {
            spawn_kind(room, done);
        }
    }
}

void LevelSensors::prepare_all() {
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
        prepare(room);
    }
}

void LevelSensors::prepare(std::size_t room) {
    std::vector<TileSensors>& tiles = rooms_[room].tiles;
    for (std::size_t kind = tiles.size(); kind < kinds_.size(); ++kind) {
        tiles.emplace_back(world_->rooms[room], margin_, kinds_[kind], in_tileset_[kind]);
    }
}

void LevelSensors::sleep(std::size_t room) {
    RoomSensors& own = rooms_[room];
    own.spawned_kinds = 0;
    std::ranges::for_each(own.tiles, &TileSensors::sleep);
    for (auto& [id, compound] : own.compounds) {
        if (compound.whole == Entity{}) {
            compound.withdraw();
        }
    }
}

void LevelSensors::hand_over(const Object& object, const Entity& whole) {
    const std::size_t room = index_of(world_->room_of(object.id), *world_);
    if (Compound* compound = compound_of(room, object)) {
        if (std::exchange(compound->whole, whole) == Entity{}) {
            compound->withdraw();
        }
        for (Compound::Part& part : compound->parts) {
            part.sensor = {};
        }
        for (const std::string& kind : std::span{kinds_}.first(rooms_[room].spawned_kinds)) {
            spawn_parts(*compound, object, kind);
        }
    }
}

void LevelSensors::refresh(std::size_t room, std::size_t layer, Int2 position, Cell before) {
    for (TileSensors& tiles : rooms_[room].tiles) {
        tiles.refresh(layer, position, before, *entities_);
    }
}

void LevelSensors::spawn_kind(std::size_t room, std::size_t kind) {
    for (const Layer& layer : world_->rooms[room].layers) {
        for (const Object& object : layer.objects) {
            if (object.kind == kinds_[kind]) {
                spawn_whole(room, layer, object);
            } else if (Compound* compound = compound_of(room, object)) {
                spawn_parts(*compound, object, kinds_[kind]);
            }
        }
    }
    rooms_[room].tiles[kind].wake(*entities_);
}

void LevelSensors::spawn_whole(std::size_t room, const Layer& layer, const Object& object) {
    if (room_entities_->is_spawned(object)) {
        const Entity entity = room_entities_->entity_of(object);
        if (entity.alive() && entity.is(object.kind) && entity.body_type() == Body::none) {
            warn_once(object, "was spawned without a body", "give it a .body");
        }
        return;
    }
    const Level& level = world_->rooms[room];
    Shape shape = margin_.for_object(level, layer, object, shape_of(level, object, Body::fixed));
    if (shape.kind != Shape::Kind::none) {
        room_entities_->spawn(room, object,
                              {.def = {.body = Body::fixed, .shape = std::move(shape), .collision = {.sensor = true}}});
    } else {
        warn_once(object, "has no area", "give it a width and a height, or spawn it with a .body and a .shape");
    }
}

// An object may only mark a place, for what the game spawns by hand.
void LevelSensors::warn_once(const Object& object, std::string_view cause, std::string_view mend) {
    if (warned_.insert(object.kind).second && !entities_->has_loose_body(object.kind)) {
        fmt::print(stderr, "{}: object {} {}, so no touch rule for \"{}\" hears of it; {}\n", object.source.text(),
                   object.id, cause, object.kind, mend);
    }
}

LevelSensors::Compound* LevelSensors::compound_of(std::size_t room, const Object& object) {
    const Level& level = world_->rooms[room];
    const auto is_apart = [&](const Object& shape) { return !shape.kind.empty() && shape.kind != object.kind; };
    if (!object.tile || std::ranges::none_of(level.tileset->tiles[object.tile.tile()].shapes, is_apart)) {
        return nullptr;
    }
    const auto [entry, is_new] = rooms_[room].compounds.try_emplace(object.id);
    if (is_new) {
        for (const Object& shape : level.collision_shapes(object)) {
            if (is_apart(shape)) {
                entry->second.parts.push_back({.shape = shape});
            }
        }
    }
    return &entry->second;
}

void LevelSensors::spawn_parts(Compound& compound, const Object& object, const std::string& kind) {
    const bool loose = compound.whole == Entity{};
    if (!loose && !compound.whole.alive()) {
        return;
    }
    for (auto& [shape, sensor] : compound.parts) {
        if (shape.kind != kind || sensor != Entity{}) {
            continue;
        }
        const BodyDef body{.shape = shape_of({&shape, 1}, object, Body::fixed),
                           .position = loose ? object.center() : compound.whole.position(),
                           .angle = loose ? object.angle : compound.whole.angle(),
                           .collision = {.sensor = true}};
        sensor = entities_->add(kind, {.position = body.position, .angle = body.angle}, body, &shape);
        if (!loose) {
            entities_->attach(sensor, compound.whole);
        }
    }
}

} // namespace hooke
