#pragma once

#include <hooke/core/outline.hpp>

#include <string>
#include <string_view>

namespace hooke {

/// An SVG picture being written. Each shape takes its look from the CSS classes in `style`.
class Svg {
public:
    /// Starts a picture of `size` pixels with a style sheet.
    Svg(Vec2 size, std::string_view css);

    /// Adds a polygon or polyline.
    void shape(const Outline& outline, std::string_view style);
    /// Adds a straight line.
    void line(Vec2 from, Vec2 to, std::string_view style) { shape({{from, to}, false}, style); }
    /// Adds words. Whatever bytes they hold, they stay text.
    void text(Vec2 position, std::string_view words, std::string_view style);

    /// The whole file.
    std::string finished() const { return markup_ + "</svg>\n"; }

private:
    std::string markup_;
};

} // namespace hooke
