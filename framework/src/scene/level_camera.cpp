#include "scene/api/level_camera.hpp"

#include "scene/property_settings.hpp"
#include "scene/room_tracker.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hooke {
namespace {

// The properties of each class are declared as settings are, so that they are read and refused in the same words.
struct ZoneProperties {
    Zone zone;

    void declare(Fields& fields) {
        fields.add("priority", zone.priority, {-1.0e6F, 1.0e6F, ""}, "");
        fields.add("blend_time", zone.blend_time, {0, 60, "s"}, "");
        fields.add("confine", zone.confine, "");
    }
};

struct RailProperties {
    RailDef rail;

    void declare(Fields& fields) {
        fields.add("range", rail.range, {1, 1.0e6F, "px"}, "");
        fields.add("speed", rail.speed, {0, 10000, "px/s"}, "");
        fields.add("manual", rail.manual, "");
    }
};

struct AttractorProperties {
    Attractor attractor;

    void declare(Fields& fields) {
        fields.add("radius", attractor.radius, {1, 1.0e6F, "px"}, "");
        fields.add("strength", attractor.strength, {0, 1, ""}, "");
    }
};

// Fills `own` from an object's properties. Given a schema, it returns those that are named as its settings.
template <Declared Own>
Overrides read_camera_properties(const Object& object, Own& own, const Schema* schema = nullptr) {
    Overrides settings;
    for (const Property& property : object.properties) {
        const std::string name = schema ? setting_named(property, *schema) : lower_case(trimmed(property.name));
        std::vector<std::string> known;
        Fields reader{[&](const Setting& setting, SettingValue& value) {
            known.emplace_back(setting.name);
            value = setting.name == name ? setting.parse(property.value) : value;
        }};
        with_source(property.source, [&] {
            own.declare(reader);
            if (std::ranges::find(known, name) != known.end() || name.starts_with('_')) {
                return;
            }
            if (schema && name.find('.') != std::string::npos) {
                settings[name] = schema->at(name).parse(property.value);
                return;
            }
            for (const Setting& setting : schema ? schema->settings() : std::span<const Setting>{}) {
                if (setting.key() == name) {
                    throw Error{R"(the property "{}" lacks its section; write "{}")", property.name, setting.name};
                }
            }
            throw Error{"a {} has no property \"{}\"; {} (begin a name of your own with _)", object.kind, property.name,
                        suggest(name, known)};
        });
    }
    return settings;
}

Zone zone_of(const Object& object, const Schema& schema) {
    ZoneProperties own{
        {.name = object.name.empty() ? fmt::format("#{}", object.id) : object.name, .area = object.outline()}};
    own.zone.settings = read_camera_properties(object, own, &schema);
    return own.zone;
}

RailDef rail_of(const Object& object) {
    RailProperties own{{.name = object.name, .path = object.outline()}};
    read_camera_properties(object, own);
    return own.rail;
}

Attractor attractor_of(const Object& object) {
    AttractorProperties own{{.position = object.center()}};
    if (const float radius = std::max(object.size.x, object.size.y) / 2.0F;
        object.shape == Object::Shape::ellipse && radius >= 1.0F) {
        own.attractor.radius = radius;
    }
    read_camera_properties(object, own);
    return own.attractor;
}

WallStyle wall_style_of(const Level& level) { return {.masked = level.properties.flag("camera_mask", true)}; }

// The outside is masked unless the first room, or any bounds, say otherwise.
void set_bounds_of(std::span<const Level* const> rooms, const std::filesystem::path& file, Walls& walls) {
    std::vector<Outline> bounds;
    std::vector<const Object*> drawn;
    for (const Level* room : rooms) {
        std::ranges::move(camera_bounds_of(*room), std::back_inserter(bounds));
        std::ranges::copy(room->objects("camera_bounds"), std::back_inserter(drawn));
    }
    WallStyle outside = wall_style_of(*rooms.front());
    for (const Object* object : drawn) {
        outside.masked = object->properties.flag("mask", outside.masked);
    }
    try {
        walls.set_bounds(bounds, outside);
    } catch (const Error& error) {
        throw Error{"{}: camera_bounds: {}", file.string(), error.what()};
    }
    for (const Object* object : drawn) {
        if (const Outline shape = object->outline(); unite({&shape, 1}).empty()) {
            throw Error{"{}: a camera_bounds has no area; make it a rectangle, an ellipse or a closed polygon, or "
                        "give a line the class camera_wall",
                        object->source.text()};
        }
    }
}

void add_inner_walls(const Level& level, Walls& walls, std::map<int, WallId>& ids) {
    const WallStyle usual = wall_style_of(level);
    std::multimap<std::pair<float, float>, Outline> painted; // what is left are the walls made of tiles
    for (Outline& shape : level.shapes("camera_wall")) {
        const Vec2 corner = shape.bounds().min;
        painted.emplace(std::pair{corner.x, corner.y}, std::move(shape));
    }
    for (const Object* object : level.objects("camera_wall")) {
        const Outline shape = object->outline();
        const WallStyle style{.masked = object->properties.flag("mask", usual.masked)};
        with_source(object->source, [&] { ids.emplace(object->id, walls.add(shape, style)); });
        const auto [first, last] = painted.equal_range({shape.bounds().min.x, shape.bounds().min.y});
        const auto same = std::find_if(first, last, [&shape](const auto& entry) { return entry.second == shape; });
        if (same != last) {
            painted.erase(same);
        }
    }
    for (const auto& [corner, shape] : painted) {
        walls.add(shape, usual);
    }
}

void add_directions(const Level& level, const Schema& schema, Camera& camera) {
    for (const Object* object : level.objects("camera_zone")) {
        const Zone zone = zone_of(*object, schema);
        with_source(object->source, [&] { camera.add_zone(zone); });
    }
    for (const Object* object : level.objects("camera_rail")) {
        const RailDef rail = rail_of(*object);
        with_source(object->source, [&] { camera.add_rail(rail); });
    }
    for (const Object* object : level.objects("camera_attractor")) {
        const Attractor attractor = attractor_of(*object);
        with_source(object->source, [&] { camera.add_attractor(attractor); });
    }
}

} // namespace

std::map<int, WallId> add_walls(const Level& level, Walls& walls) {
    std::map<int, WallId> ids;
    set_bounds_of(std::array{&level}, level.file, walls);
    add_inner_walls(level, walls, ids);
    return ids;
}

std::map<int, WallId> add_walls(const WorldMap& world, Walls& walls) {
    std::vector<const Level*> rooms;
    std::ranges::transform(world.rooms, std::back_inserter(rooms), [](const Level& room) { return &room; });
    set_bounds_of(rooms, world.file, walls);
    std::map<int, WallId> ids;
    for (const Level* room : rooms) {
        add_inner_walls(*room, walls, ids);
    }
    return ids;
}

void direct(const Level& level, Camera& camera) { add_directions(level, Schema::of<CameraSettings>(), camera); }

void direct(const WorldMap& world, Camera& camera) {
    const Schema schema = Schema::of<CameraSettings>();
    for (const Room& room : world.rooms) {
        add_directions(room, schema, camera);
    }
}

void direct(const WorldMap& world, Camera& camera, const RoomSettings& settings) {
    direct(world, camera);
    if (world.rooms.size() > 1) {
        camera.confine([tracker = RoomTracker{std::make_shared<RoomLayout>(world, settings)}](
                           const Target& leader) mutable { return tracker.follow(leader); });
    }
}

} // namespace hooke
