#pragma once

#include <hooke/core/problems.hpp>
#include <hooke/level/world_map.hpp>
#include <hooke/render/font.hpp>
#include <hooke/render/shader.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

class GraphicsCache;

/// A game's files, by their names within its assets folder. A file that will not load throws `Error`.
class Assets {
public:
    /// Sees each level as it is loaded, and may throw `Error` to refuse it.
    using LevelCheck = std::function<void(const WorldMap&)>;

    /// The assets in `folder`.
    explicit Assets(std::filesystem::path folder);
    /// The copy shares what is loaded.
    Assets(const Assets& other);
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// Where a file is. An absolute name stays as it is.
    std::filesystem::path path(std::string_view name) const { return folder_ / name; }
    /// The sprite sheet in an image, an Aseprite file or a Tiled tileset. It is loaded once.
    const Sheet& sheet(std::string_view name);
    /// A TrueType or OpenType font whose em is `size` pixels. It is loaded once.
    Font font(std::string_view name, float size);
    /// The shader in a GLSL file. It is loaded once, so all who ask share its uniforms, unless they `clone` it.
    Shader shader(std::string_view name);
    /// Reads a map, a Tiled world or an LDtk project, and prints its warnings. `Scene::load_level` also brings it to
    /// life.
    ///
    /// If it has been broken since it last served, this gives it as it was then, and `problems` says why.
    WorldMap world(std::string_view name, const LoadOptions& options = {});
    /// The same, with all its rooms as one level.
    Level level(std::string_view name, const LoadOptions& options = {});

    /// Calls `build`, and if that succeeds, remembers the levels that it read as good.
    void try_levels(const std::function<void()>& build);
    /// The same; but if `build` fails after reading a level that was good before, calls it again with the good levels.
    void try_levels_or_fall_back(const std::function<void()>& build);
    /// Throws `Error` if a level that is made from `file` would no longer load.
    void require_loadable(const std::filesystem::path& file) const;

    /// Sets the check that each level goes through. A replay uses it to know its levels.
    void check_levels(LevelCheck check) { level_check_ = std::move(check); }
    /// The files of the art that is in use, and of every level that has been.
    std::vector<std::filesystem::path> files() const;
    /// A number that grows whenever a level, a new sheet or a new shader is loaded.
    unsigned loads() const { return loads_; }
    /// The files that have been broken while the game ran.
    Problems& problems() { return problems_; }
    /// Where the art is kept.
    GraphicsCache& graphics() { return *graphics_; }

private:
    using LevelKey = std::pair<std::filesystem::path, float>; // its file and its scale
    using KeptLevel = std::shared_ptr<const WorldMap>;

    struct Trial {
        bool falling_back = false;
        std::map<LevelKey, KeptLevel> read;
        std::filesystem::path suspect; // the last that was asked for, of those that have been good
    };

    void run_trial(Trial& trial, const std::function<void()>& build);
    KeptLevel read_level(const std::filesystem::path& file, const LoadOptions& options);

    std::filesystem::path folder_;
    std::unique_ptr<GraphicsCache> graphics_;
    std::map<std::string, Sheet, std::less<>> sheets_; // finds a sheet without building its path
    std::map<std::string, Shader, std::less<>> shaders_;
    std::map<LevelKey, KeptLevel> good_levels_;
    Trial* trial_ = nullptr;
    LevelCheck level_check_;
    Problems problems_;
    unsigned loads_ = 0;
};

} // namespace hooke
