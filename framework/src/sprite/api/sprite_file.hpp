#pragma once

#include <hooke/core/picture.hpp>
#include <hooke/core/rect.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hooke {

/// One frame with its visible layers flattened, at the size of the canvas.
struct SpriteFrame {
    Picture picture;
    int milliseconds = 0; ///< At least 1.
};

/// A named run of frames.
struct SpriteTag {
    std::string name;
    int first = 0;
    int last = 0;           ///< Never before `first`.
    bool reverse = false;   ///< Whether it starts from `last`.
    bool ping_pong = false; ///< Whether it turns round at each end.
    int repeats = 0;        ///< How often it plays before it stops, a ping-pong counting each way. Zero is for ever.
};

/// A named rectangle that can move, and come and go, from frame to frame.
struct SpriteSlice {
    /// Where it is from one frame until the next key. Lengths are pixels from the canvas's top left.
    struct Key {
        int frame = 0;
        Rect box;
        std::optional<Vec2> pivot;

        /// Whether the slice is in these frames at all.
        bool shown() const { return box.min.x < box.max.x && box.min.y < box.max.y; }

        bool operator==(const Key&) const = default;
    };

    std::string name;
    std::vector<Key> keys; ///< In order of frame.

    /// The key that holds in a frame; null if the slice is not in it.
    const Key* at(int frame) const;

    bool operator==(const SpriteSlice&) const = default;
};

/// What an Aseprite file, or a sheet exported from one, holds.
struct SpriteFile {
    std::vector<SpriteFrame> frames; ///< At least one.
    std::vector<SpriteTag> tags;
    std::vector<SpriteSlice> slices;
    std::vector<std::filesystem::path> files; ///< All that were read.
};

/// Decodes the image that an exported sheet names.
using PictureLoader = std::function<Picture(const std::filesystem::path&)>;

/// Whether a file is named `.aseprite` or `.ase`.
bool is_aseprite_file(const std::filesystem::path& file);

/// Whether it is that, or a `.json` file that holds a sheet exported from Aseprite.
bool is_sprite_file(const std::filesystem::path& file);

/// Reads either kind. Throws `Error`, with the file and the place, if it is missing, damaged or past the limits.
SpriteFile load_sprite_file(const std::filesystem::path& file, const PictureLoader& load_image);

/// The first frame of an Aseprite file, without the cost of the rest. Throws likewise.
Picture load_first_frame(const std::filesystem::path& file);

} // namespace hooke
