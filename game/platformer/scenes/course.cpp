#include "platformer/scenes/course.hpp"

#include "platformer/hero/movement.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <cstdio>

namespace coil {
namespace {

using hooke::Vec2;

constexpr float natural_cell = 16.0F; // px; the tile size that the hero is drawn for

std::optional<Vec2> find_start(const hooke::Level& level, std::string_view start) {
    if (const hooke::Object* object = level.find(start)) {
        return object->center();
    }
    const auto parts = hooke::split(start, ',');
    const auto x = parts.size() == 2 ? hooke::parse_number(parts[0]) : std::nullopt;
    const auto y = parts.size() == 2 ? hooke::parse_number(parts[1]) : std::nullopt;
    const bool valid = x && y && std::max(std::abs(*x), std::abs(*y)) * level.scale < hooke::world_limit;
    return valid ? std::optional{Vec2{*x, *y} * level.scale} : std::nullopt;
}

bool has_ground_below(const hooke::Scene& scene, Vec2 feet) {
    return std::ranges::any_of(std::array{-5.0F, 5.0F}, [&](float side) {
        return scene.raycast(feet + Vec2{side, -10.0F}, {feet.x + side, hooke::world_limit}).has_value();
    });
}

// One line for each thing that stands between the map and play, with the flag that mends it.
std::string lacks(const hooke::Scene& scene, const Course& course) {
    const auto start = find_start(scene.level(), course.start);
    const bool has_ground = !scene.entities("solid").empty() || !scene.entities("one_way").empty();
    std::string lines;
    if (!has_ground) {
        lines += "\n  Nothing is solid: add --solid LAYER, or give the ground's layer the class \"solid\" in Tiled.";
    }
    if (!start) {
        lines += fmt::format("\n  There is no point \"{}\": add --start NAME or --start X,Y, in pixels as Tiled shows "
                             "them, or add a point named \"start\".",
                             course.start);
    } else if (has_ground && !has_ground_below(scene, *start)) {
        lines += fmt::format("\n  There is no ground below the start, \"{}\": add --solid LAYER, or --start X,Y above "
                             "the ground.",
                             course.start);
    }
    return lines;
}

std::string scale_advice(const hooke::Scene& scene) {
    const hooke::Level& level = scene.level();
    if (level.cell_size.y < scene.settings<Movement>().jump_height || level.cell_size.y <= 2.0F * natural_cell) {
        return {};
    }
    return fmt::format("\n  Its tiles are {:g} px high, more than the hero can jump: add --scale {:.3g}.",
                       level.cell_size.y, 2.0F * natural_cell * level.scale / level.cell_size.y);
}

} // namespace

std::vector<hooke::Flag> course_flags() {
    return {{.name = "level", .value = "FILE", .help = "Play this Tiled map at once."},
            {.name = "solid", .value = "LAYER", .help = "Make this layer of the map solid.", .repeats = true},
            {.name = "start", .value = "NAME|X,Y", .help = "Start at this object, or at this pixel of the map."},
            {.name = "scale", .value = "F", .help = "Multiply the map's size, such as 0.25 for 128 px tiles."}};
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
    // A name on the command line is sought in the working directory first, and then among the assets.
    const bool among_assets = course.stage || (!std::filesystem::exists(course.file) &&
                                               std::filesystem::exists(scene.assets().path(course.file)));
    const hooke::Level& level =
        scene.load_level(among_assets ? course.file : std::filesystem::absolute(course.file).string(), course.options);

    const std::string advice = scale_advice(scene);
    if (const std::string lacking = lacks(scene, course); !lacking.empty()) {
        throw hooke::Error{"{}: this map cannot be played as it is.{}{}\n{}", course.file, lacking, advice,
                           level.describe()};
    }
    if (!advice.empty()) {
        fmt::print(stderr, "{}:{}\n", course.file, advice);
    }
    return *find_start(level, course.start);
}

} // namespace coil
