#pragma once

#include <hooke/core/rect.hpp>
#include <hooke/render/picture.hpp>

#include <glm/ext/vector_uint2_sized.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace hooke {

/// One texture, as it is known without a window. Each window that draws it keeps a copy up to date.
class Page : public std::enable_shared_from_this<Page> {
public:
    /// What it holds.
    enum class Kind : std::uint8_t {
        art,    ///< Colours with premultiplied alpha.
        target, ///< What a window draws into it. It has no `pixels`.
        data,   ///< Numbers for a shader: each four pixels are one `uvec4`.
    };

    /// A clear page. One that is `smooth` was made for the display's resolution, so its pixels are never kept square.
    Page(Kind kind, Int2 size, bool smooth = false) : kind_{kind}, smooth_{smooth} { grow(size); }

    Kind kind() const { return kind_; }
    bool smooth() const { return smooth_; }
    Int2 size() const { return size_; }
    const Picture& pixels() const { return pixels_; }
    /// Counts changes.
    std::uint64_t revision() const { return revision_; }
    /// The revision in which a row last changed.
    std::uint64_t revision_of(int row) const { return row_revisions_[static_cast<std::size_t>(row)]; }

    /// Makes it at least this large, and keeps what it holds.
    void grow(Int2 size);
    /// The pixel at `start`, followed by the rest of its row, to be changed.
    Color* edit(Int2 start) {
        row_revisions_[static_cast<std::size_t>(start.y)] = ++revision_;
        return &pixels_[start];
    }

private:
    Kind kind_;
    bool smooth_;
    Int2 size_{};
    Picture pixels_;
    std::uint64_t revision_ = 0;
    std::vector<std::uint64_t> row_revisions_;
};

/// A rectangle of a page, in its pixels, and where that belongs in a frame.
struct Piece {
    glm::u16vec2 corner{};
    glm::u16vec2 size{};
    glm::u16vec2 offset{}; ///< From the frame's top left.
};

/// A picture on a page. One that is larger than a page is a chain of pieces.
struct Frame {
    const Page* page = nullptr; ///< Null when there is nothing to draw.
    Piece piece;
    Vec2 size{};                 ///< Of all the pieces together, in pixels.
    const Frame* next = nullptr; ///< The next piece.
    Vec2 pivot_offset{};         ///< From its centre to its pivot, in pixels.

    /// All of a page.
    static Frame whole(const Page& page) { return {&page, {.size = glm::u16vec2{page.size()}}, Vec2{page.size()}}; }
};

/// `color` with its alpha multiplied into the rest.
constexpr Color premultiplied(Color color) { return color * Color{color.a, color.a, color.a}; }

} // namespace hooke
