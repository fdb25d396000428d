#pragma once

#include "render/api/graphics_cache.hpp"
#include "support/pixels.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/render/window.hpp>

#include <gtest/gtest.h>

#include <array>
#include <memory>

namespace hooke::test {

inline constexpr Color clear{0, 0, 0, 0};

/// A picture whose pixels are `color_at(x, y)`.
template <class ColorAt>
Picture painted(Int2 size, ColorAt color_at) {
    Picture picture{size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            picture[{x, y}] = color_at(x, y);
        }
    }
    return picture;
}

/// Four squares of `side`: red and green above, blue and white below.
inline Picture quarters(int side) {
    return painted(Int2{2 * side}, [&](int x, int y) {
        return std::array{red, green, blue, white}.at((x < side ? 0U : 1U) + (y < side ? 0U : 2U));
    });
}

/// A one-frame sheet.
inline Sheet sheet_of(const Picture& picture) { return std::make_shared<const SpriteSheet>(picture); }

/// A test with a folder, a cache and an offscreen window of 64 x 48 pixels.
class Drawing : public testing::Test {
protected:
    static constexpr Vec2 screen_size{64.0F, 48.0F};

    /// The picture that `draw(world)` makes through a view with this pose.
    template <class Draw>
    Picture picture_through(const Pose& pose, Draw draw, Color background = black) {
        window.begin_frame(background);
        Canvas world = window.world({.pose = pose, .size = window.screen().size()});
        draw(world);
        return window.screenshot();
    }

    /// The picture that `draw(screen)` makes.
    template <class Draw>
    Picture picture(Draw draw, Color background = black) {
        return picture_through({.position = window.screen().size() / 2.0F}, draw, background);
    }

    ScratchFolder folder;
    GraphicsCache graphics;
    Window window{{.view_size = screen_size, .offscreen = true, .settings = {.scale = 1.0F}}};
};

} // namespace hooke::test
