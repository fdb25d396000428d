#pragma once

#include "path.hpp"
#include "settings_options.hpp"

#include <hooke/camera/camera.hpp>

#include <filesystem>
#include <functional>

namespace hooke {

/// The arguments of `hooke trace`.
struct TraceOptions {
    std::filesystem::path level;
    std::filesystem::path path;
    std::filesystem::path plot; ///< Empty for none.
    SettingsOptions settings;
    int fps = 60;
};

/// One frame of a trace.
struct TraceFrame {
    double time = 0.0; ///< Seconds.
    View view{};
    Vec2 target{};
    unsigned teleports = 0; ///< So far.
    unsigned cuts = 0;      ///< So far, for any reason.
};

/// Has `camera` follow `path` in a game's fixed ticks, and hands each frame to `draw`, from time 0 to the path's end.
void trace_path(Camera& camera, const Path& path, int fps, const std::function<void(const TraceFrame&)>& draw);

/// `hooke trace`: prints the view of each frame as CSV, and plots it if asked. Throws `Error`.
void trace_command(const TraceOptions& options);

} // namespace hooke
