#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hooke {

/// The flags of `hooke render`.
struct RenderOptions {
    std::filesystem::path level;
    std::filesystem::path out;
    std::vector<int> region; ///< X, Y, width and height; empty for the whole level.
    bool no_objects = false;
    std::string room;         ///< Empty for the whole world. With one, `region` is from its top left.
    std::optional<int> frame; ///< Of a sprite, from 0.
};

/// Draws a level or a sprite's frame, pixel for pixel, into a PNG file.
void render_command(const RenderOptions& options);

} // namespace hooke
