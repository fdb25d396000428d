#pragma once

#include <hooke/core/blend.hpp>
#include <hooke/core/rect.hpp>
#include <hooke/render/shader.hpp>

#include <memory>
#include <optional>
#include <string_view>

namespace hooke {

class Picture;
struct Atlas;
struct Tileset;

/// How a frame is drawn.
struct SpriteStyle {
    /// The point that is placed, turned about and scaled from, in fractions of the frame. Left at the centre, it is the
    /// frame's pivot, if the sheet has one.
    Vec2 origin{0.5F, 0.5F};
    Vec2 scale{1.0F, 1.0F};  ///< Stretches along the sprite's own axes.
    bool flip_x = false;     ///< Mirrors left and right, about the origin.
    bool flip_y = false;     ///< Mirrors top and bottom, about the origin.
    Color tint;              ///< Multiplies every pixel; its alpha fades the sprite.
    Color flash{0, 0, 0, 0}; ///< Paints over the sprite within its outline, as strongly as its alpha says.
    Blend blend = Blend::normal;
    Shader shader; ///< Runs before the tint and the flash.
};

/// Frames and the named clips that animate them. It needs no window: textures are made when it is first drawn.
///
/// Frames are numbered from 0. From Aseprite, a clip is a tag. From Tiled, frames are a tileset's tiles, and a clip is
/// a tile with a class, which plays that tile's animation.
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
    /// The number of a clip, which also stands for the frame that it rests on. Throws `Error`, suggesting a name.
    int clip(std::string_view name) const;
    /// How many frames a clip goes through. A ping-pong's way back, and repeats, count for none.
    int clip_frames(int clip) const;
    /// The seconds that a clip takes when played once; zero if it has no animation.
    float duration(int clip) const;
    /// The frame that a clip shows `seconds` after its start. It loops, unless its tag has a number of repeats.
    int frame_at(int clip, double seconds) const;

    /// A slice's box about the origin, as `style` flips and scales it; nothing in a frame that it is not in.
    ///
    /// Slices that share a name count as one. Throws `Error`, suggesting the nearest name, if no frame has it.
    std::optional<Rect> slice(std::string_view name, int frame = 0, const SpriteStyle& style = {}) const;
    /// The same for the slice named `body`, or else for the whole frame.
    Rect body_box(int frame = 0, const SpriteStyle& style = {}) const;

    /// The packed frames, for the renderer.
    const Atlas& atlas() const { return *atlas_; }

private:
    std::shared_ptr<const Atlas> atlas_;
};

/// A sheet that sprites share. The `GraphicsCache` that made it changes it in place when its files change.
using Sheet = std::shared_ptr<const SpriteSheet>;

} // namespace hooke
