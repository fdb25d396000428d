#pragma once

#include "render/packer.hpp"

#include <hooke/level/tileset.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace hooke {

/// What a `SpriteSheet` holds. It never changes: a sheet that is reloaded gets another.
struct Atlas {
    /// One frame of an animation.
    struct Step {
        std::size_t frame = 0;
        double end = 0.0; ///< Seconds from the animation's start.
    };

    /// Frames without animations or clips.
    explicit Atlas(Packed frames);

    Packed packed;
    std::vector<std::vector<Step>> animations; ///< One for each frame; most are empty.
    std::map<std::string, int, std::less<>> clips;
    Vec2 largest{}; ///< The width of the widest frame and the height of the tallest.

    /// Whether there is such a tile, and it has an animation.
    bool animates(std::size_t tile) const { return tile < animations.size() && !animations[tile].empty(); }

    /// The number of the frame that a tile shows after `seconds`. Played `once`, its animation stays on the last.
    std::size_t shown(std::size_t tile, double seconds, bool once = false) const {
        return animates(tile) ? step_at(animations[tile], seconds, once) : tile;
    }

    /// Whether `seconds` are enough for one round of a tile's animation.
    bool has_ended(std::size_t tile, double seconds) const;

    /// The frame with this number; null if there is none, as may be so after a reload.
    const Frame* frame(std::size_t number) const {
        return number < packed.frames.size() ? &packed.frames[number] : nullptr;
    }

    /// The frame with a number that a game gave. Throws `Error` if there is none.
    const Frame& at(int number) const;

private:
    static std::size_t step_at(const std::vector<Step>& steps, double seconds, bool once);
};

/// Packs an image file as one frame. Throws `Error`.
std::shared_ptr<const Atlas> load_atlas(const ImageFile& image, Packer& packer);

/// Packs a tileset's tiles, with their animations and clips. Throws `Error`.
std::shared_ptr<const Atlas> load_atlas(const Tileset& tileset, Packer& packer);

} // namespace hooke
