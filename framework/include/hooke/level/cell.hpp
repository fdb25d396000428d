#pragma once

#include <hooke/core/rect.hpp>

#include <cstddef>
#include <cstdint>

namespace hooke {

/// A tile, perhaps flipped, as a layer or a tile object shows it. The default is empty.
class Cell {
public:
    /// The bits of Tiled's tile ids that flip. Axes swap first.
    static constexpr std::uint32_t mirror_x = 0x80000000U, mirror_y = 0x40000000U, swap_axes = 0x20000000U;

    /// No tile.
    Cell() = default;
    /// The tile at this index of `Tileset::tiles`. Bits of `flips` other than the three are ignored.
    explicit Cell(std::size_t tile, std::uint32_t flips = 0)
        : bits_{(static_cast<std::uint32_t>(tile) + 1) | (flips & all_flips)} {}

    /// Whether there is a tile.
    explicit operator bool() const { return bits_ != 0; }
    /// The index in `Tileset::tiles`.
    std::size_t tile() const { return (bits_ & ~all_flips) - 1; }
    /// The flips that are set.
    std::uint32_t flips() const { return bits_ & all_flips; }
    /// Whether `flip` is set.
    bool has(std::uint32_t flip) const { return (bits_ & flip) != 0; }

    bool operator==(const Cell&) const = default;

private:
    static constexpr std::uint32_t all_flips = mirror_x | mirror_y | swap_axes;

    std::uint32_t bits_ = 0;
};

/// Where a tile's picture lies in the world, after flips, stretching and turning. Drawing and collision share it.
struct Placement {
    Vec2 corner{}; ///< Where the picture's top left corner lands.
    Vec2 across{}; ///< From there to where its top right corner lands.
    Vec2 down{};   ///< From there to where its bottom left corner lands.

    /// Where a point lands that is given in fractions of the picture.
    Vec2 at(Vec2 fraction) const { return corner + fraction.x * across + fraction.y * down; }
    /// The smallest upright rectangle that holds the picture.
    Rect bounds() const { return Rect::around(at({0.5F, 0.5F}), glm::abs(across) + glm::abs(down)); }
};

} // namespace hooke
