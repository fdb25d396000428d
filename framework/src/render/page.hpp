#pragma once

#include <hooke/core/rect.hpp>
#include <hooke/render/picture.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// The pixels of one texture. They are kept, so that any window can upload them when it first draws them.
struct Page : std::enable_shared_from_this<Page> {
    Picture pixels;
    bool antialiased = false; ///< It was made for the display's resolution, so it is never enlarged, only filtered.
    unsigned revision = 0;    ///< Counts changes to the pixels.
};

/// A picture on a page.
struct Frame {
    const Page* page = nullptr; ///< Null when there is nothing to draw.
    Rect uv;                    ///< In fractions of the page.
    Vec2 size{};                ///< In pixels.
};

/// A part of a picture. What of it lies outside the picture is transparent.
struct Cutting {
    const Picture* from = nullptr;
    Int2 corner{};
    Int2 size{};

    /// The room that it takes on a page, with its border.
    Int2 room() const { return size + 2; }
};

/// Hands out the room on a page, in rows.
class Shelves {
public:
    /// Starts with an empty page of this size.
    explicit Shelves(Int2 size = {}) : size_{size} {}

    /// The top left of a free place for `room`; nothing if the page is too full.
    std::optional<Int2> take(Int2 room);
    /// The size of a page that would just hold all that was taken.
    Int2 used() const { return used_; }

private:
    Int2 size_;
    Int2 next_{};
    Int2 used_{};
};

/// Copies a cutting to its room on a page, so that no filter can pick up a colour that is not the cutting's own.
///
/// Its edge is repeated as a border, and its transparent pixels take the colour of a visible neighbour.
Frame paste(const Cutting& cutting, Page& page, Int2 room_corner);

/// Frames and the pages that they are on.
struct Packed {
    std::vector<std::shared_ptr<Page>> pages;
    std::vector<Frame> frames;
};

/// Pastes the cuttings on few pages, so that they draw in few batches. The frames keep the cuttings' order.
Packed pack(std::span<const Cutting> cuttings);

} // namespace hooke
