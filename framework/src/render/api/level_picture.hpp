#pragma once

#include <hooke/render/canvas.hpp>
#include <hooke/render/picture.hpp>

#include <functional>
#include <optional>

namespace hooke {

struct Level;

/// Which part of a level `picture_of` draws, and how.
struct LevelPictureOptions {
    std::optional<Rect> region;   ///< In world pixels. The default is the level's bounds.
    float scale = 1.0F;           ///< Picture pixels to a world pixel.
    bool objects = true;          ///< Whether object layers are drawn.
    Color background{0, 0, 0, 0}; ///< Behind the level.
    /// Draws on top, in world pixels. A large picture is drawn in pieces, and this is called for each.
    std::function<void(Canvas& world)> overlay;
};

/// Draws a level without a display: no parallax, and each animation's first frame.
///
/// Throws `Error` if an image will not load, or the picture would be past the limits of a `Picture`.
Picture picture_of(Level level, const LevelPictureOptions& options = {});

} // namespace hooke
