#pragma once

#include <hooke/render/font.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <vector>

namespace hooke {

struct ImageFile;

/// Loads each sprite sheet and font once, and shares it. It needs no window.
class Gallery {
public:
    /// The sheet in an image or a Tiled tileset (.tsx, .tsj or .json). Throws `Error` if it cannot be loaded.
    Sheet sheet(const std::filesystem::path& file);
    /// A new sheet of a level's tiles, which is reloaded with the rest for as long as it is in use.
    Sheet sheet(const Tileset& tileset);
    /// The same for an image layer's image, as one frame.
    Sheet sheet(const ImageFile& image);
    /// A font whose em is `size` pixels. Throws `Error` if it cannot be loaded.
    Font font(const std::filesystem::path& file, float size);

    /// Every file that a sheet was made from, to watch for changes.
    std::vector<std::filesystem::path> files() const;
    /// Remakes, in place, the sheets that use `file`. Throws `Error` if it will not load, or has lost a clip or a
    /// frame, and then keeps the old art.
    void reload(const std::filesystem::path& file);

private:
    using Files = std::vector<std::filesystem::path>;
    using Recipe = std::function<SpriteSheet(Files& read)>;

    struct Exhibit {
        std::weak_ptr<SpriteSheet> sheet;
        Recipe recipe;
        Files files;
    };

    Sheet make(Recipe recipe);

    std::vector<Exhibit> exhibits_;
    std::map<std::filesystem::path, Sheet> sheets_;
    std::map<std::filesystem::path, std::map<float, Font>> fonts_;
};

} // namespace hooke
