#include "scene/room_layout.hpp"

#include "scene/property_settings.hpp"

#include <hooke/core/text.hpp>

namespace hooke {
namespace {

// A name with a dot is surely meant as a setting. `rooms_left` may be the game's own.
Overrides room_overrides(const Properties& properties, const Schema& schema) {
    Overrides own;
    for (const Property& property : properties) {
        const std::string name = setting_named(property, schema);
        if (name.starts_with("rooms.")) {
            with_source(property.source, [&] { own[name] = schema.at(name).parse(property.value); });
        }
    }
    return own;
}

} // namespace

// An infinite map by itself ends at its painted tiles, so it gets room to jump above them.
std::vector<Outline> camera_bounds_of(const Level& room) {
    constexpr float headroom = 8.0F; // cells
    std::vector<Outline> shapes = room.shapes("camera_bounds");
    if (Rect edge = room.bounds(); shapes.empty() && edge.size().x > 0.0F && edge.size().y > 0.0F) {
        edge.min.y -= room.infinite && !room.area ? headroom * room.cell_size.y : 0.0F;
        shapes.push_back(Outline::box(edge));
    }
    return shapes;
}

RoomLayout::RoomLayout(const WorldMap& world, const RoomSettings& settings)
    : index_{world}, rooms_(world.rooms.size()) {
    if (const Object* start = world.find("start")) {
        first_room_ = index_of(world.room_of(start->id), world);
    }
    const Schema schema = Schema::of<RoomSettings>();
    for (std::size_t room = 0; room < rooms_.size() && !world.is_lone_map(); ++room) {
        rooms_[room].bounds = camera_bounds_of(world.rooms[room]);
        rooms_[room].own = room_overrides(world.rooms[room].properties, schema);
    }
    apply(settings);
}

void RoomLayout::set_settings(const RoomSettings& settings) {
    if (settings != shared_) {
        apply(settings);
    }
}

void RoomLayout::apply(const RoomSettings& settings) {
    shared_ = settings;
    std::vector<Outline> flowing;
    bool all_flow = true;
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
        rooms_[room].settings = overridden(settings, rooms_[room].own);
        all_flow = all_flow && flows(room);
        if (flows(room)) {
            flowing.insert(flowing.end(), rooms_[room].bounds.begin(), rooms_[room].bounds.end());
        }
    }
    flowing_.reset();
    if (!all_flow) {
        flowing_ = std::make_shared<Walls>();
        flowing_->set_bounds(flowing);
    }
}

std::shared_ptr<const Walls> RoomLayout::walls(std::size_t room) {
    if (flows(room)) {
        return flowing_;
    }
    Entry& entry = rooms_[room];
    if (!entry.walls) {
        entry.walls = std::make_shared<Walls>();
        entry.walls->set_bounds(entry.bounds);
    }
    return entry.walls;
}

} // namespace hooke
