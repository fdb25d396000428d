#pragma once

#include <hooke/core/outline.hpp>
#include <hooke/level/cell.hpp>
#include <hooke/level/properties.hpp>

#include <string>
#include <vector>

namespace hooke {

/// An object of a level, in world pixels, or a collision shape of a tile, in the tile's pixels.
struct Object {
    /// What Tiled draws for it.
    enum class Shape { rectangle, ellipse, capsule, point, polygon, polyline, tile, text };

    int id = 0; ///< Tiled's. In a world, no two objects have the same, and it may change with an edit.
    std::string
        uid; ///< Lasts across edits, so it can be saved: its room's uid and Tiled's id (`cave:12`), or LDtk's iid.
    std::string name;
    std::string kind; ///< Tiled's class: its own, or else its template's, its tile's or its layer's.
    Shape shape = Shape::rectangle;
    Vec2 position{};          ///< Tiled's x and y, plus the layer's offset. The object turns about it.
    Vec2 size{};              ///< Zero for a point, a polygon or a polyline.
    Vec2 top_left{};          ///< From `position`, before turning. Zero but for a tile object or a pivot.
    float angle = 0.0F;       ///< Degrees clockwise.
    std::vector<Vec2> points; ///< A polygon's or polyline's, from `position`, before turning.
    Cell tile;                ///< Empty unless it is a tile object.
    std::string text;         ///< A text object's words.
    float text_size = 16.0F;  ///< The height of its font.
    Color text_color = Color::rgb(0x000000);
    Vec2 text_align{}; ///< Where the words lie in the box: 0 at the left or top, 1 at the right or bottom.
    bool text_wrap = false;
    bool visible = true;
    float opacity = 1.0F;
    Properties properties; ///< Its own, then its template's and its tile's.
    Source source;

    /// Its shape where it lies. That of a tile or a text is its box, and that of a point is one point, not closed.
    Outline outline() const;
    /// The middle of its box, or of its points' box.
    Vec2 center() const;
};

} // namespace hooke
