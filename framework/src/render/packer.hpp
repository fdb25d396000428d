#pragma once

#include "render/page.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hooke {

/// Every OpenGL takes textures of 2,048 pixels. A power of two would put all of a sprite's rows in one cache set.
inline constexpr int page_side = 2000;

/// A part of a picture. What of it lies outside the picture is transparent.
struct SubImage {
    const Picture* from = nullptr;
    Int2 corner{};
    Int2 size{};
};

/// Frames and the pages that they are on.
struct Packed {
    std::vector<std::shared_ptr<const Page>> pages;
    std::vector<Frame> frames;
    std::vector<std::unique_ptr<Frame>> later_pieces;
};

/// Puts pictures on few pages, row by row, so that they draw in few batches. A page lasts while a `Packed` is on it.
class Packer {
public:
    /// Starts with no page. Its pages will be `smooth` or not.
    explicit Packer(bool smooth = false) : smooth_{smooth} {}

    /// A packer that shares no page with this one, but shares its limit.
    Packer apart() const;
    /// Throws `Error`, naming `file`, if `pixels` more would pass `image_total_limit`.
    void require_room(std::size_t pixels, std::string_view file) const;
    /// Copies the images, each with its edge repeated as a border, so that no filter picks up a neighbour's colour.
    ///
    /// The frames keep the images' order. Throws as `require_room` does.
    Packed pack(std::span<const SubImage> images, std::string_view file);

private:
    // The free room on a page, which is filled in rows.
    struct Shelves {
        Int2 next{};
        Int2 used{};

        std::optional<Int2> take(Int2 room);
    };

    std::shared_ptr<Page> new_page() const;

    bool smooth_;
    std::shared_ptr<std::size_t> area_ = std::make_shared<std::size_t>(0); // of the pages that are alive
    std::shared_ptr<Page> page_;
    Shelves shelves_;
};

} // namespace hooke
