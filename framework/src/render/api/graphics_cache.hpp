#pragma once

#include <hooke/render/font.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace hooke {

class Packer;
struct ImageFile;

/// The sheets of one `GraphicsCache` may take this many pixels in all, which is 1 GB: 16,384 x 16,384.
inline constexpr std::size_t image_total_limit = std::size_t{1} << 28U;

/// Loads each sprite sheet, font and shader once, and shares it. It needs no window.
///
/// Sheets from files are packed together, so that their sprites share draw calls.
class GraphicsCache {
public:
    /// Nothing loaded.
    GraphicsCache();

    /// The sheet in an image, an Aseprite file or exported sheet, or a Tiled tileset. Throws `Error` if it will not
    /// load.
    Sheet sheet(const std::filesystem::path& file);
    /// A new sheet of a level's tiles, which is reloaded with the rest for as long as it is in use.
    Sheet sheet(const Tileset& tileset);
    /// The same for an image layer's image, as one frame.
    Sheet sheet(const ImageFile& image);
    /// A font whose em is `size` pixels. Throws `Error` if it cannot be loaded.
    Font font(const std::filesystem::path& file, float size);
    /// The shader in a GLSL file. Throws `Error` if it cannot be read.
    Shader shader(const std::filesystem::path& file);

    /// Every file that a sheet or a shader was made from, to watch for changes.
    std::vector<std::filesystem::path> files() const;
    /// Remakes, in place, all that uses `file`. Throws `Error` if it will not load, or has lost a clip, a
    /// slice or a tileset's frame, and then keeps the old art.
    void reload(const std::filesystem::path& file);
    /// From now on, `reload` also refuses a change to a sprite's sizes, clips or slices, as a replay needs.
    void reload_only_pixels() { only_pixels_ = true; }
    /// Sets who is told of a fault in a shader, which is then drawn as it last compiled. With nobody, it is thrown.
    void on_bad_shader(ShaderFaultHandler handler) { *on_bad_shader_ = std::move(handler); }

private:
    using Files = std::vector<std::filesystem::path>;
    using Loader = std::function<SpriteSheet(Packer& packer, Files& read, const Atlas* before)>;

    struct Entry {
        std::weak_ptr<SpriteSheet> sheet;
        Loader load;
        Files files;
    };

    Sheet make(Loader load, Packer& packer);

    std::shared_ptr<Packer> packer_; // of the sheets from files, which stay; the rest have pages that go with them
    std::vector<Entry> entries_;
    std::map<std::filesystem::path, Sheet> sheets_;
    std::map<std::filesystem::path, std::map<float, Font>> fonts_;
    std::map<std::filesystem::path, Shader> shaders_;
    std::shared_ptr<ShaderFaultHandler> on_bad_shader_ = std::make_shared<ShaderFaultHandler>();
    bool only_pixels_ = false;
};

} // namespace hooke
