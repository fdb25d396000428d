#pragma once

#include "render/animation.hpp"
#include "render/packer.hpp"
#include "sprite/api/sprite_file.hpp"

#include <hooke/level/tileset.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace hooke {

/// What a `SpriteSheet` holds. It never changes: a sheet that is reloaded gets another.
///
/// A "tile" is the number of what a sprite can show: a frame, with its animation if it has one, or a tag.
struct Atlas {
    using Step = Animation::Step;

    /// The number of the first tag. It is past any frame's, so that adding frames renumbers no tag.
    static constexpr std::size_t first_tag = std::size_t{1} << 30U;

    /// Frames without animations or clips.
    explicit Atlas(Packed frames);

    Packed packed;
    std::vector<Animation> animations; ///< One for each frame; most are empty.
    std::vector<Animation> tags;
    std::map<std::string, int, std::less<>> clips;
    std::vector<SpriteSlice> slices;
    Vec2 largest{};     ///< The width of the widest frame and the height of the tallest.
    Vec2 pivot_reach{}; ///< The furthest that any frame's pivot is from its centre.

    /// A tile's animation; null if it has none, or there is no such tile.
    const Animation* animation(std::size_t tile) const {
        if (tile < animations.size()) {
            return animations[tile].empty() ? nullptr : &animations[tile];
        }
        return tile - first_tag < tags.size() ? &tags[tile - first_tag] : nullptr;
    }

    /// Whether there is such a tile, and it has an animation.
    bool animates(std::size_t tile) const { return animation(tile) != nullptr; }

    /// The number of the frame that a tile shows after `seconds`. Played `once`, its animation stays on the last.
    std::size_t shown(std::size_t tile, double seconds, bool once = false) const {
        const Animation* const moves = animation(tile);
        return moves ? moves->frame_at(seconds, once) : tile;
    }

    /// The frame with this number, or a tag's first; null if there is none, as may be so after a reload.
    const Frame* frame(std::size_t tile) const {
        const std::size_t number = tile < first_tag ? tile : shown(tile, 0.0);
        return number < packed.frames.size() ? &packed.frames[number] : nullptr;
    }

    /// The same, for a number that a game gave. Throws `Error` if there is none.
    const Frame& at(int tile) const;

    /// Whether nothing differs that a game can read: the frames' sizes and pivots, the clips and the slices.
    bool plays_like(const Atlas& other) const;
};

/// Packs an image file as one frame. Throws `Error`.
std::shared_ptr<const Atlas> load_atlas(const ImageFile& image, Packer& packer);

/// Packs a tileset's tiles, with their animations and clips. Throws `Error`.
std::shared_ptr<const Atlas> load_atlas(const Tileset& tileset, Packer& packer);

/// Packs a sprite's frames, with its tags, pivots and slices. Tags keep the numbers that they had `before`, if given.
std::shared_ptr<const Atlas> load_atlas(const SpriteFile& sprite, Packer& packer, const Atlas* before);

} // namespace hooke
