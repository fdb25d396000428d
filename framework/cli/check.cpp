#include "check.hpp"

#include "app/api/outputs.hpp"
#include "level/api/world_terrain.hpp"
#include "level_faults.hpp"
#include "path_review.hpp"
#include "render/api/level_art.hpp"
#include "render/api/level_picture.hpp"
#include "scene/api/level_camera.hpp"
#include "survey.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <iterator>
#include <memory>

namespace hooke {
namespace {

Remark remark_on(const TightPlace& place) {
    const auto& [cells, area, at, worst] = place;
    const std::string what = fmt::format("{} at {:.0f},{:.0f}, within x {:.0f} to {:.0f}, y {:.0f} to {:.0f}",
                                         worst.text(), at.x, at.y, area.min.x, area.max.x, area.min.y, area.max.y);
    if (worst.verdict == Squeeze::Verdict::does_not_fit) {
        return {"the view does not fit, and " + what + "; widen the bounds there, or zoom in with a camera_zone", true};
    }
    return {"the view " + what};
}

// Steps and doorways are many, and need no mending, so they share one line.
std::vector<Remark> remarks_on(const std::vector<TightPlace>& places) {
    std::vector<Remark> remarks;
    std::vector<const TightPlace*> corners;
    for (const TightPlace& place : places) {
        if (place.worst.verdict == Squeeze::Verdict::overhangs) {
            corners.push_back(&place);
        } else {
            remarks.push_back(remark_on(place));
        }
    }
    if (!corners.empty()) {
        const auto& [cells, area, at, worst] = **std::max_element(
            corners.begin(), corners.end(), [](const auto* a, const auto* b) { return a->worst < b->worst; });
        remarks.push_back(
            {fmt::format("the view lets a step, corner or door post pass under the mask in {} place{}, as "
                         "it should; at most it {} at {:.0f},{:.0f}",
                         corners.size(), corners.size() == 1 ? "" : "s", worst.text(), at.x, at.y)});
    }
    if (places.empty()) {
        remarks.push_back({"The view fits everywhere."});
    }
    return remarks;
}

Color tint_of(const Squeeze& squeeze) {
    switch (squeeze.verdict) {
    case Squeeze::Verdict::does_not_fit: return Color::rgb(0xFF3048).faded(0.6F);
    case Squeeze::Verdict::overhangs: return Color::rgb(0xB070FF).faded(0.5F);
    default: return Color::rgb(0xFFB020).faded(0.85F - 0.7F / squeeze.pull_in);
    }
}

void draw_survey(Canvas& world, const std::vector<TightPlace>& places, const Walls& walls) {
    const float pixel = 1.0F / world.view().pose.zoom;
    std::vector<WallFace> faces;
    walls.find_faces(world.view().bounds(), faces);
    for (const WallFace& face : faces) {
        world.line(face.from, face.to, {.color = Color::rgb(0x40E0FF), .width = 2.0F});
    }
    for (const TightPlace& place : places) {
        for (const Rect& cell : place.cells) { // on a picture of a vast level, each is still a dot
            world.rect(Rect::around(cell.center(), glm::max(cell.size(), 4.0F * pixel)),
                       {.color = tint_of(place.worst), .fill = true});
        }
    }
    const TextStyle label{.scale = 2.0F * pixel, .align = {0.5F, 0.5F}, .shadow = Color::rgb(0)};
    for (const auto& [cells, area, at, worst] : places) {
        if (std::max(area.size().x, area.size().y) >= 24.0F * label.scale) {
            world.text(area.center(),
                       worst.overhang > 0.0F ? fmt::format("{:.0f} px", worst.overhang)
                                             : fmt::format("{:.2f}x", worst.pull_in),
                       label);
        }
    }
}

Picture survey_picture(const Level& level, const std::vector<TightPlace>& places, const Walls& walls) {
    constexpr float longest_side = 4096.0F; // picture pixels
    const Rect region = walls.extent().value_or(level.bounds()).grown(16.0F);
    return picture_of(level, {.region = region,
                              .scale = std::min(1.0F, longest_side / std::max(region.size().x, region.size().y)),
                              .background = level.background.value_or(Color::rgb(0x1C2030)),
                              .overlay = [&](Canvas& world) { draw_survey(world, places, walls); }});
}

} // namespace

void check_command(const CheckOptions& options) {
    const Config config = load_config(options.settings);
    const auto path = options.path.empty() ? std::nullopt : std::optional{load_path(options.path)};
    const WorldMap world = load_world(options.level);
    const auto level = std::make_shared<const Level>(world.merged());
    std::vector<std::filesystem::path> inputs = world.files;
    inputs.insert(inputs.end(), {options.settings.file, options.path});
    prepare_outputs({options.out}, inputs);
    GraphicsCache graphics;
    const LevelArt art{level, graphics}; // loads every image

    const auto walls = std::make_shared<Walls>();
    add_walls(world, *walls);
    const auto new_camera = [&] {
        Camera made{config.get<CameraSettings>(), walls};
        direct(world, made, config.get<RoomSettings>());
        return made;
    };
    Camera camera = new_camera();

    std::vector<Remark> remarks;
    for (const std::string& fault : faults_of(world, *walls)) {
        remarks.push_back({fault, true});
    }
    std::vector<Rect> rooms;
    std::ranges::transform(world.rooms, std::back_inserter(rooms), &Room::bounds);
    const std::vector<TightPlace> places =
        survey(camera, *walls, WorldTerrain{world, options.solid_layers}.whole(), rooms);
    std::ranges::copy(remarks_on(places), std::back_inserter(remarks));
    if (path) {
        Camera fresh = new_camera();
        std::ranges::copy(review_path(fresh, *walls, *path), std::back_inserter(remarks));
    }
    for (const auto& [text, warns] : remarks) {
        fmt::print("{}{}\n", warns ? "warning: " : "", text);
    }
    if (!options.out.empty()) {
        save_png(survey_picture(*level, places, *walls), options.out);
    }
    if (const auto warnings = std::ranges::count_if(remarks, &Remark::warns); options.strict && warnings > 0) {
        throw Error{"{}: it has {} warning{}, and --strict allows none", options.level.string(), warnings,
                    warnings == 1 ? "" : "s"};
    }
}

} // namespace hooke
