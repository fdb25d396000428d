#pragma once

#include <filesystem>
#include <vector>

namespace hooke {

/// The flags of `hooke render`.
struct RenderOptions {
    std::filesystem::path level;
    std::filesystem::path out;
    std::vector<int> region; ///< X, Y, width and height; empty for the whole level.
    bool no_objects = false;
};

/// Draws a level, pixel for pixel, into a PNG file.
void render_command(const RenderOptions& options);

} // namespace hooke
