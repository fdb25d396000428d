#include <hooke/core/error.hpp>
#include <hooke/core/schema.hpp>
#include <hooke/core/text.hpp>
#include <hooke/scene/level_camera.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hooke {
namespace {

// Runs `action`, and begins any error with the place where its cause was written.
template <class Action>
void blaming(const Source& source, Action action) {
    try {
        action();
    } catch (const Error& error) {
        throw Error{"{}: {}", source.text(), error.what()};
    }
}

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
        const std::string name = lower_case(trimmed(property.name));
        std::vector<std::string> known;
        Fields reader{[&](const Setting& setting, SettingValue& value) {
            known.emplace_back(setting.name);
            value = setting.name == name ? setting.parse(property.value) : value;
        }};
        blaming(property.source, [&] {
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

// The map's rectangle. An infinite map ends at its painted tiles, so it gets room to jump above them.
Outline map_edge(const Level& level) {
    constexpr float headroom = 8.0F; // cells
    Rect edge = level.bounds();
    edge.min.y -= level.infinite ? headroom * level.cell_size.y : 0.0F;
    return Outline::box(edge);
}

} // namespace

std::map<int, WallId> add_walls(const Level& level, Walls& walls) {
    std::vector<Outline> bounds = level.shapes("camera_bounds");
    if (bounds.empty() && level.bounds().size().x > 0.0F && level.bounds().size().y > 0.0F) {
        bounds.push_back(map_edge(level));
    }
    const WallStyle usual{.masked = level.properties.flag("camera_mask", true)};
    WallStyle outside = usual;
    for (const Object* object : level.objects("camera_bounds")) {
        outside.masked = object->properties.flag("mask", outside.masked);
    }
    try {
        walls.set_bounds(bounds, outside);
    } catch (const Error& error) {
        throw Error{"{}: camera_bounds: {}", level.file.string(), error.what()};
    }
    for (const Object* object : level.objects("camera_bounds")) {
        if (const Outline shape = object->outline(); unite({&shape, 1}).empty()) {
            throw Error{"{}: a camera_bounds has no area; make it a rectangle, an ellipse or a closed polygon, or "
                        "give a line the class camera_wall",
                        object->source.text()};
        }
    }

    std::map<int, WallId> ids;
    std::multimap<std::pair<float, float>, Outline> painted; // what is left are the walls made of tiles
    for (Outline& shape : level.shapes("camera_wall")) {
        const Vec2 corner = shape.bounds().min;
        painted.emplace(std::pair{corner.x, corner.y}, std::move(shape));
    }
    for (const Object* object : level.objects("camera_wall")) {
        const Outline shape = object->outline();
        const WallStyle style{.masked = object->properties.flag("mask", usual.masked)};
        blaming(object->source, [&] { ids.emplace(object->id, walls.add(shape, style)); });
        const auto [first, last] = painted.equal_range({shape.bounds().min.x, shape.bounds().min.y});
        const auto same = std::find_if(first, last, [&shape](const auto& entry) { return entry.second == shape; });
        if (same != last) {
            painted.erase(same);
        }
    }
    for (const auto& [corner, shape] : painted) {
        walls.add(shape, usual);
    }
    return ids;
}

void direct(const Level& level, Camera& camera) {
    const Schema schema = Schema::of<CameraSettings>();
    for (const Object* object : level.objects("camera_zone")) {
        const Zone zone = zone_of(*object, schema);
        blaming(object->source, [&] { camera.add_zone(zone); });
    }
    for (const Object* object : level.objects("camera_rail")) {
        const RailDef rail = rail_of(*object);
        blaming(object->source, [&] { camera.add_rail(rail); });
    }
    for (const Object* object : level.objects("camera_attractor")) {
        const Attractor attractor = attractor_of(*object);
        blaming(object->source, [&] { camera.add_attractor(attractor); });
    }
}

} // namespace hooke
