#include "trace.hpp"

#include "app/api/exit_status.hpp"
#include "app/api/fixed_step.hpp"
#include "app/api/outputs.hpp"
#include "app/api/trace_writer.hpp"
#include "plot.hpp"
#include "scene/api/level_camera.hpp"

#include <hooke/core/file.hpp>

#include <fmt/format.h>

#include <iostream>
#include <memory>

namespace hooke {

void trace_path(Camera& camera, const Path& path, int fps, const std::function<void(const TraceFrame&)>& draw) {
    constexpr int tick_rate = 60;
    FixedStep clock{tick_rate};
    PathMoment now;
    View before_cut;
    unsigned cuts = 0;
    const TargetId target = camera.follow([&now] { return now.target; });

    const auto tick = [&](std::int64_t number) {
        const PathMoment next = path.at(static_cast<double>(number) / tick_rate);
        for (const PathRow& row : path.rows().subspan(now.rows_reached, next.rows_reached - now.rows_reached)) {
            camera.shake(row.trauma);
        }
        if (next.target.teleports != now.target.teleports) {
            before_cut = camera.view();
        }
        now = next;
        camera.set_angle(now.angle);
        camera.set_zoom(now.zoom);
        camera.tick(number == 0 ? 0.0F : clock.dt());
        cuts += camera.report().cut ? 1U : 0U;
    };

    tick(0);
    const auto last_frame = static_cast<std::int64_t>((path.rows().back().time + Path::tolerance) * fps);
    for (std::int64_t frame = 0; frame <= last_frame; ++frame) {
        for (int due = frame == 0 ? 0 : clock.advance(1.0 / fps); due > 0; --due) {
            tick(clock.ticks() - due + 1);
        }
        const double time = static_cast<double>(frame) / fps;
        const Target shown = path.at(time).target;
        // The ticks run ahead of the frames, so the camera may have made a cut that this frame is not to show yet.
        const bool early = shown.teleports != now.target.teleports;
        draw({time, early ? before_cut : camera.view(clock.alpha()), shown.position, shown.teleports, cuts});
    }
    camera.remove_target(target);
}

void trace_command(const TraceOptions& options) {
    const Config config = load_config(options.settings);
    const Path path = load_path(options.path);
    const WorldMap world = load_world(options.level);
    std::vector<std::filesystem::path> inputs = world.files;
    inputs.insert(inputs.end(), {options.path, options.settings.file});
    prepare_outputs({options.plot}, inputs);

    const auto walls = std::make_shared<Walls>();
    add_walls(world, *walls);
    Camera camera{config.get<CameraSettings>(), walls};
    direct(world, camera, config.get<RoomSettings>());

    TraceWriter writer{std::cout};
    Plot plot{path.rows().back().time};
    trace_path(camera, path, options.fps, [&](const TraceFrame& frame) {
        writer.row(frame.time, frame.view, frame.target);
        plot.add(frame);
    });
    flush_standard_output();
    if (!options.plot.empty()) {
        const std::string title =
            fmt::format("{} in {}", options.path.filename().string(), options.level.filename().string());
        write_file(options.plot, plot.svg(title, *walls, camera));
    }
}

} // namespace hooke
