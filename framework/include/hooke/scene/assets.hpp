#pragma once

#include <hooke/level/level.hpp>
#include <hooke/render/gallery.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace hooke {

/// A game's files, by their names within its assets folder. A file that will not load throws `Error`.
class Assets {
public:
    /// Sees each level as it is loaded, and may throw `Error` to refuse it.
    using LevelCheck = std::function<void(const Level&)>;

    /// The assets in `folder`.
    explicit Assets(std::filesystem::path folder) : folder_{std::move(folder)} {}

    /// Where a file is. An absolute name stays as it is.
    std::filesystem::path path(std::string_view name) const { return folder_ / name; }
    /// The sprite sheet in an image or a Tiled tileset. It is loaded once.
    const Sheet& sheet(std::string_view name);
    /// A TrueType or OpenType font whose em is `size` pixels. It is loaded once.
    Font font(std::string_view name, float size) { return gallery_.font(path(name), size); }
    /// Reads a Tiled map, and prints its warnings. `Scene::load_level` also brings it to life.
    Level level(std::string_view name, const LoadOptions& options = {});

    /// Sets the check that each level goes through. A replay uses it to know its levels.
    void check_levels(LevelCheck check) { level_check_ = std::move(check); }
    /// A number that grows whenever a level or a new sheet is loaded.
    unsigned loads() const { return loads_; }
    /// Where the art is kept.
    Gallery& gallery() { return gallery_; }

private:
    std::filesystem::path folder_;
    Gallery gallery_;
    std::map<std::string, Sheet, std::less<>> sheets_; // finds a sheet without building its path
    LevelCheck level_check_;
    unsigned loads_ = 0;
};

} // namespace hooke
