#include "platformer/scenes/course.hpp"

#include "platformer/scenes/advice.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <cstdio>

namespace coil {
namespace {

using hooke::Vec2;

std::optional<Vec2> find_start(const hooke::WorldMap& world, std::string_view start) {
    if (const hooke::Object* object = world.find(start)) {
        return object->center();
    }
    const hooke::Level& level = world.rooms.front();
    const auto parts = hooke::split(start, ',');
    const auto x = parts.size() == 2 ? hooke::parse_number(parts[0]) : std::nullopt;
    const auto y = parts.size() == 2 ? hooke::parse_number(parts[1]) : std::nullopt;
    const bool valid = x && y && std::max(std::abs(*x), std::abs(*y)) * level.scale < hooke::world_limit;
    return valid ? std::optional{Vec2{*x, *y} * level.scale} : std::nullopt;
}

} // namespace

std::vector<hooke::Flag> course_flags() {
    return {{.name = "level", .value = "FILE", .help = "Play this map, Tiled world or LDtk project at once."},
            {.name = "solid", .value = "LAYER", .help = "Make this layer or IntGrid value solid.", .repeats = true},
            {.name = "start", .value = "NAME|X,Y", .help = "Start at this object, or at this pixel of the map."},
            {.name = "scale", .value = "F", .help = "Multiply the map's size, such as 0.1875 for 128 px tiles."}};
}

std::optional<Course> course_from(const hooke::Flags& flags) {
    const auto file = flags.value("level");
    if (!file) {
        if (flags.has("solid") || flags.has("start") || flags.has("scale")) {
            throw hooke::Error{"--solid, --start and --scale describe a map; name it with --level FILE"};
        }
        return std::nullopt;
    }
    const std::string scale_text = flags.value("scale").value_or("1");
    const double scale = hooke::parse_number(scale_text).value_or(0.0);
    if (scale < 0.01 || scale > 100.0) {
        throw hooke::Error{"--scale is \"{}\"; give a number from 0.01 to 100, such as 0.25", scale_text};
    }
    return Course{.file = *file,
                  .options = {.solid_layers = flags.values("solid"), .scale = static_cast<float>(scale)},
                  .start = flags.value("start").value_or("start")};
}

Vec2 load_course(hooke::Scene& scene, const Course& course) {
    scene.set_background(hooke::Color::rgb(0x449ad6)); // a sky, for a map that brings none
    // A name on the command line is sought in the working directory first, and then among the assets.
    const bool among_assets = course.stage || (!std::filesystem::exists(course.file) &&
                                               std::filesystem::exists(scene.assets().path(course.file)));
    scene.load_level(among_assets ? course.file : std::filesystem::absolute(course.file).string(), course.options);

    const auto start = find_start(scene.world_map(), course.start);
    const std::string advice = scale_advice(scene);
    if (const std::string lacking = lacks(scene, course.start, start); !lacking.empty()) {
        throw hooke::Error{"{}: this map cannot be played as it is.{}{}\n{}", course.file, lacking, advice,
                           scene.world_map().merged().describe()};
    }
    if (!advice.empty()) {
        fmt::print(stderr, "{}:{}\n", course.file, advice);
    }
    return *start;
}

} // namespace coil
