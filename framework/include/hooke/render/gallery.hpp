#pragma once

#include <hooke/render/font.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace hooke {

/// Loads each sprite sheet and font once, and shares it. It needs no window.
class Gallery {
public:
    /// The sheet in an image or a Tiled tileset (.tsx, .tsj or .json). Throws `Error` if it cannot be loaded.
    Sheet sheet(const std::filesystem::path& file);
    /// The sheet of a level's tileset. Levels that use the same tileset share it.
    Sheet sheet(const Tileset& tileset);
    /// The one-frame sheet of an image in which `color_key`, if any, stands for transparent.
    Sheet image(const std::filesystem::path& file, std::optional<Color> color_key = {});
    /// A font whose em is `size` pixels. Throws `Error` if it cannot be loaded.
    Font font(const std::filesystem::path& file, float size);

    /// Every file that a sheet was made from, to watch for changes.
    std::vector<std::filesystem::path> files() const;
    /// Remakes, in place, the sheets that use `file`. Throws `Error` if it will not load, and then keeps the old art.
    void reload(const std::filesystem::path& file);

private:
    struct Exhibit;

    std::vector<std::shared_ptr<Exhibit>> exhibits_;
    std::map<std::filesystem::path, Sheet> by_name_; // as it was asked for, so that asking again touches no file
    std::map<std::filesystem::path, std::map<float, Font>> fonts_;
};

} // namespace hooke
