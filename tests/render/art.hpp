#pragma once

#include "support/scratch_folder.hpp"

#include <hooke/render/gallery.hpp>
#include <hooke/render/window.hpp>

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <ostream>

namespace hooke {

inline void PrintTo(const Color& color, std::ostream* out) {
    *out << "rgba(" << +color.r << ", " << +color.g << ", " << +color.b << ", " << +color.a << ')';
}

inline void PrintTo(const Picture& picture, std::ostream* out) {
    *out << "a picture of " << picture.size().x << " x " << picture.size().y;
}

namespace test {

inline constexpr Color black = Color::rgb(0x000000);
inline constexpr Color white = Color::rgb(0xFFFFFF);
inline constexpr Color red = Color::rgb(0xFF0000);
inline constexpr Color green = Color::rgb(0x00FF00);
inline constexpr Color blue = Color::rgb(0x0000FF);
inline constexpr Color magenta = Color::rgb(0xFF00FF);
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

/// How many pixels have this colour.
inline long count_of(const Picture& picture, Color color) { return std::ranges::count(picture.pixels(), color); }

/// The smallest rectangle that holds every pixel of this colour.
inline Rect extent_of(const Picture& picture, Color color) {
    Rect extent{Vec2{picture.size()}, {}};
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            if (picture[{x, y}] == color) {
                extent = extent.joined(Rect::at(Vec2{x, y}, {1.0F, 1.0F}));
            }
        }
    }
    return extent;
}

/// A one-frame sheet.
inline Sheet sheet_of(const Picture& picture) { return std::make_shared<const SpriteSheet>(picture); }

/// A window that SDL draws by itself, for counting allocations: an OpenGL driver may allocate at any time.
inline Window window_without_driver(Vec2 size) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    const std::shared_ptr<void> restore{nullptr, [](void* /*nothing*/) { SDL_ResetHint(SDL_HINT_RENDER_DRIVER); }};
    return Window{{.view_size = size, .offscreen = true, .settings = {.scale = 1.0F}}};
}

/// A test with a folder, a gallery and an offscreen window of 64 x 48 pixels.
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
    Gallery gallery;
    Window window{{.view_size = screen_size, .offscreen = true, .settings = {.scale = 1.0F}}};
};

} // namespace test
} // namespace hooke
