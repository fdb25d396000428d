#include "level_faults.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>

namespace hooke {
namespace {

void check_camera_class(const Object& object, std::vector<std::string>& faults) {
    const std::vector<std::string> classes{"camera_attractor", "camera_bounds", "camera_rail", "camera_wall",
                                           "camera_zone"};
    if (std::ranges::find(classes, object.kind) == classes.end()) {
        faults.push_back(fmt::format("{}: the camera ignores the class \"{}\"; {}", object.source.text(), object.kind,
                                     suggest(object.kind, classes)));
    }
}

// Tiled does not know that a text such as `cellar:gate` names an object, so it does not follow a change of name.
void check_references(const Object& object, const std::set<std::string_view>& rooms, std::vector<std::string>& faults) {
    for (const Property& property : object.properties) {
        const std::string_view value = property.value;
        const std::string_view room = value.substr(0, value.find(':'));
        if (property.target == 0 && room != value && !value.substr(room.size()).starts_with(": ") &&
            rooms.contains(room)) {
            faults.push_back(fmt::format(R"({}: the property "{}" is "{:.80}", but the room "{}" has no such object)",
                                         property.source.text(), property.name, value, room));
        }
    }
}

// Any name may be the game's own, so only one that has the same letters, or lacks its section, is taken for a slip.
void check_spelling(const Properties& properties, std::string_view meant, std::vector<std::string>& faults) {
    const auto letters = [](std::string_view name) {
        std::string kept = lower_case(name);
        std::erase_if(kept, [](char letter) { return std::string_view{"_- "}.find(letter) != std::string_view::npos; });
        return kept;
    };
    const std::string key = letters(meant.substr(meant.find('.') + 1));
    for (const Property& property : properties) {
        if (properties.find(meant) == nullptr && letters(property.name) == key) {
            faults.push_back(fmt::format(R"({}: Hooke ignores the property "{}"; did you mean "{}"?)",
                                         property.source.text(), property.name, meant));
        }
    }
}

// Reads them as a scene does, so that a value which would stop the game throws here too.
void check_sorting(const Room& room, const Layer& layer, std::vector<std::string>& faults) {
    check_spelling(layer.properties, "y_sort", faults);
    if (layer.properties.flag("y_sort")) {
        layer.cells.visit(
            [&room](Int2 /*position*/, Cell cell) { room.tileset->tiles[cell.tile()].properties.number("foot"); });
    }
}

// A room within a larger one is a place of its own.
std::optional<Rect> clash_of(const Rect& a, const Rect& b) {
    const Rect shared{glm::max(a.min, b.min), glm::min(a.max, b.max)};
    const bool is_nested = a != b && (shared == a || shared == b);
    return shared.size().x > 0.0F && shared.size().y > 0.0F && !is_nested ? std::optional{shared} : std::nullopt;
}

// LDtk's depths and worlds have been laid apart already.
void check_overlaps(const WorldMap& world, std::vector<std::string>& faults) {
    for (auto later = world.rooms.begin(); later != world.rooms.end(); ++later) {
        for (auto earlier = world.rooms.begin(); earlier != later; ++earlier) {
            if (const std::optional<Rect> shared = clash_of(earlier->bounds(), later->bounds())) {
                const Vec2 size = shared->size();
                const Vec2 corner = shared->min - later->shift;
                faults.push_back(fmt::format(
                    R"({}: the rooms "{}" and "{}" overlap by {:.0f} x {:.0f} px at {:.0f},{:.0f}; move one)",
                    world.file.string(), earlier->name, later->name, size.x, size.y, corner.x, corner.y));
                break; // or a pile of rooms would have a line for each pair
            }
        }
    }
}

} // namespace

std::vector<std::string> faults_of(const WorldMap& world, const Walls& walls) {
    std::set<std::string_view> rooms;
    for (const Room& room : world.rooms) {
        if (room.area) {
            rooms.insert({room.name, room.uid});
        }
    }
    std::vector<std::string> faults = world.warnings;
    check_overlaps(world, faults);
    for (const Room& room : world.rooms) {
        for (const std::string_view name :
             {"ambient_light", "rooms.passing", "rooms.slide_time", "rooms.wake_distance"}) {
            check_spelling(room.properties, name, faults);
        }
        for (const Layer& layer : room.layers) {
            check_sorting(room, layer, faults);
            for (const Object& object : layer.objects) {
                if (object.kind.starts_with("camera")) {
                    check_camera_class(object, faults);
                }
                check_references(object, rooms, faults);
            }
        }
    }
    if (const Object* start = world.find("start"); start != nullptr && !walls.is_open(start->center())) {
        faults.push_back(fmt::format("{}: the start is where the view cannot go; move it inside the camera's bounds",
                                     start->source.text()));
    }
    return faults;
}

} // namespace hooke
