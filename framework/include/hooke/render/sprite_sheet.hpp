#pragma once

#include <hooke/core/blend.hpp>
#include <hooke/render/shader.hpp>

#include <memory>
#include <string_view>

namespace hooke {

class Picture;
struct Atlas;
struct Tileset;

/// Frames and the named clips that animate them. It needs no window: textures are made when it is first drawn.
///
/// Frames are a tileset's tiles, numbered from 0. A clip is a tile with a class, and plays that tile's animation.
class SpriteSheet {
public:
    /// A sheet whose one frame is the whole of `picture`.
    explicit SpriteSheet(const Picture& picture);
    /// The tiles of `tileset`. Throws `Error` if one of its images is missing, damaged or too large.
    explicit SpriteSheet(const Tileset& tileset);
    /// Frames that the renderer has packed.
    explicit SpriteSheet(std::shared_ptr<const Atlas> atlas) : atlas_{std::move(atlas)} {}

    /// The number of frames.
    int frame_count() const;
    /// The size of a frame in pixels. Like all that take a number, it throws `Error` if there is no such frame.
    Vec2 size(int frame = 0) const;
    /// The number of the tile that holds the clip. Throws `Error`, suggesting the nearest name.
    int clip(std::string_view name) const;
    /// The seconds that one round of a tile's animation takes; zero if it has none.
    float duration(int tile) const;
    /// The frame that a tile shows `seconds` into its animation, which loops.
    int frame_at(int tile, double seconds) const;

    /// The packed frames, for the renderer.
    const Atlas& atlas() const { return *atlas_; }

private:
    std::shared_ptr<const Atlas> atlas_;
};

/// A sheet that sprites share. The `GraphicsCache` that made it changes it in place when its files change.
using Sheet = std::shared_ptr<const SpriteSheet>;

/// How a frame is drawn.
struct SpriteStyle {
    Vec2 origin{0.5F, 0.5F}; ///< The point that is placed, turned about and scaled from, in fractions of the frame.
    Vec2 scale{1.0F, 1.0F};  ///< Stretches along the sprite's own axes.
    bool flip_x = false;     ///< Mirrors left and right, about the origin.
    bool flip_y = false;     ///< Mirrors top and bottom, about the origin.
    Color tint;              ///< Multiplies every pixel; its alpha fades the sprite.
    Color flash{0, 0, 0, 0}; ///< Paints over the sprite within its outline, as strongly as its alpha says.
    Blend blend = Blend::normal;
    Shader shader; ///< Runs before the tint and the flash.
};

} // namespace hooke
