#pragma once

#include <hooke/core/blend.hpp>
#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

#include <string>
#include <string_view>

namespace hooke {

/// A view of text that lives elsewhere. A temporary string, which it would outlive, does not compile: name that first.
struct BorrowedName : std::string_view {
    /// No text.
    constexpr BorrowedName() = default;
    /// Borrows a literal.
    constexpr BorrowedName(const char* text) : std::string_view{text} {}
    /// Borrows what a view does.
    constexpr BorrowedName(std::string_view text) : std::string_view{text} {}
    /// Borrows from a string.
    BorrowedName(const std::string& text) : std::string_view{text} {}
    BorrowedName(const std::string&&) = delete;
};

/// A handful of particles, such as dust or sparks. They are only for show, and touch nothing.
struct Burst {
    BorrowedName sprite; ///< An image, an Aseprite file or a Tiled tileset. Empty for plain squares.
    BorrowedName clip;   ///< Played once over each particle's life.
    int count = 8;
    float life = 0.4F;     ///< Seconds.
    float speed = 60.0F;   ///< In px/s.
    float angle = -90.0F;  ///< The way they fly, in degrees clockwise from the x axis.
    float spread = 360.0F; ///< Degrees between the outermost.
    float variety = 0.4F;  ///< The share by which a particle's life and speed may fall short.
    float radius = 0.0F;   ///< How far from the burst's centre one may start.
    Vec2 gravity{};        ///< In px/s².
    float drag = 0.0F;     ///< How fast they slow down, in 1/s.
    float size = 1.0F;     ///< A sprite's scale, or half a square's side in pixels.
    float growth = 1.0F;   ///< Multiplies the size by the end of life.
    Color color;
    bool fades = true; ///< Whether they turn transparent by the end of life.
    Blend blend = Blend::normal;
};

} // namespace hooke
