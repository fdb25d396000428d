#include "check.hpp"

#include "app/outputs.hpp"
#include "survey.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/level_art.hpp>
#include <hooke/render/level_picture.hpp>
#include <hooke/scene/level_camera.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

namespace hooke {
namespace {

// What loads, but cannot be what the level's author meant.
std::vector<std::string> faults_of(const Level& level, const Walls& walls) {
    const std::vector<std::string> classes{"camera_attractor", "camera_bounds", "camera_rail", "camera_wall",
                                           "camera_zone"};
    std::vector<std::string> faults = level.warnings;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            if (object.kind.starts_with("camera") && std::ranges::find(classes, object.kind) == classes.end()) {
                faults.push_back(fmt::format("{}: the camera ignores the class \"{}\"; {}", object.source.text(),
                                             object.kind, suggest(object.kind, classes)));
            }
        }
    }
    if (const Object* start = level.find("start"); start && !walls.is_open(start->center())) {
        faults.push_back(fmt::format("{}: the start is where the view cannot go; move it inside the camera's bounds",
                                     start->source.text()));
    }
    return faults;
}

void print_places(const Survey& survey) {
    const std::vector<TightPlace> places = survey.tight_places();
    for (const auto& [area, at, worst] : places) {
        const std::string what = worst.overhangs() ? fmt::format("overhangs by {:.0f} px", std::ceil(worst.overhang))
                                                   : fmt::format("pulls in to {:.2f}x", worst.pull_in);
        fmt::print("{:<20} at {:.0f},{:.0f}, within x {:.0f} to {:.0f}, y {:.0f} to {:.0f}\n", what, at.x, at.y,
                   area.min.x, area.max.x, area.min.y, area.max.y);
    }
    if (places.empty()) {
        fmt::print("The view fits everywhere.\n");
        return;
    }
    const auto percent = [&survey](auto test) {
        return 100.0 * static_cast<double>(std::ranges::count_if(survey.cells(), test)) /
               static_cast<double>(std::ranges::count_if(survey.cells(), &Squeeze::reachable));
    };
    fmt::print("The view pulls in over {:.1f}% of the open space, and overhangs in {:.1f}%.\n",
               percent(&Squeeze::pulls_in), percent(&Squeeze::overhangs));
}

void draw_survey(Canvas& world, const Survey& survey, const Walls& walls) {
    constexpr Color amber = Color::rgb(0xFFB020);
    constexpr Color red = Color::rgb(0xFF3048);
    for (std::size_t index = 0; index < survey.cells().size(); ++index) {
        if (const Squeeze& cell = survey.cells()[index]; cell.overhangs() || cell.pulls_in()) {
            const Color color = cell.overhangs() ? red.faded(0.6F) : amber.faded(0.85F - 0.7F / cell.pull_in);
            world.rect(survey.area_of(index), {.color = color, .fill = true});
        }
    }
    std::vector<WallFace> faces;
    walls.find_faces(world.view().bounds(), faces);
    for (const WallFace& face : faces) {
        world.line(face.from, face.to, {.color = Color::rgb(0x40E0FF), .width = 2.0F});
    }
    const TextStyle label{.scale = 2.0F / world.view().pose.zoom, .align = {0.5F, 0.5F}, .shadow = Color::rgb(0)};
    for (const auto& [area, at, worst] : survey.tight_places()) {
        if (std::max(area.size().x, area.size().y) >= 24.0F * label.scale) {
            world.text(area.center(),
                       worst.overhangs() ? fmt::format("{:.0f} px", std::ceil(worst.overhang))
                                         : fmt::format("{:.2f}x", worst.pull_in),
                       label);
        }
    }
}

Picture survey_picture(const Level& level, const Survey& survey, const Walls& walls) {
    constexpr float longest_side = 4096.0F; // picture pixels
    const Rect region = walls.extent().value_or(level.bounds()).grown(16.0F);
    return picture_of(level, {.region = region,
                              .scale = std::min(1.0F, longest_side / std::max(region.size().x, region.size().y)),
                              .background = level.background.value_or(Color::rgb(0x1C2030)),
                              .overlay = [&](Canvas& world) { draw_survey(world, survey, walls); }});
}

} // namespace

void check_command(const CheckOptions& options) {
    const auto settings = load_config(options.settings).get<CameraSettings>();
    const auto level = std::make_shared<const Level>(load_level(options.level));
    std::vector<std::filesystem::path> inputs = level->files;
    inputs.push_back(options.settings.file);
    prepare_outputs({options.out}, inputs);
    Gallery gallery;
    const LevelArt art{level, gallery}; // loads every image

    const auto walls = std::make_shared<Walls>();
    add_walls(*level, *walls);
    Camera camera{settings, walls};
    direct(*level, camera);

    for (const std::string& fault : faults_of(*level, *walls)) {
        fmt::print("{}\n", fault);
    }
    const Survey survey{camera, *walls, terrain(*level, options.solid_layers)};
    print_places(survey);
    if (!options.out.empty()) {
        save_png(survey_picture(*level, survey, *walls), options.out);
    }
}

} // namespace hooke
