#pragma once

#include <hooke/render/sprite_sheet.hpp>

namespace hooke {

/// A picture that is drawn into, by `Canvas::onto`, and can then be drawn as a sprite: a minimap, a portal, a trail.
///
/// It starts clear and keeps what it is given. Its pixels live in the window that draws it, and copies share them.
class RenderTarget {
public:
    /// Throws `Error` unless each side is 1 to 8,192 pixels.
    explicit RenderTarget(Int2 size);

    /// Width and height.
    Vec2 size() const { return sheet_->size(); }
    /// The picture, as a sheet of one frame. It is left out of what is drawn into itself.
    const Sheet& sheet() const { return sheet_; }

private:
    Sheet sheet_;
};

} // namespace hooke
