#include "render/packer.hpp"

#include "render/api/graphics_cache.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace hooke {
namespace {

constexpr int piece_side_limit = page_side - 2; // leaves room for the border

// A piece that is yet to be copied.
struct PendingCopy {
    const SubImage* image = nullptr;
    Frame* frame = nullptr;
    Page* page = nullptr;
};

// A page, and the size that it is to have.
struct Resize {
    std::shared_ptr<Page> page;
    Int2 size{};
};

std::size_t area_of(Int2 size) { return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y); }

// Gives each image a frame in `packed`, and returns their pieces, the tallest first.
std::vector<PendingCopy> cut_up(std::span<const SubImage> images, Packed& packed) {
    std::vector<PendingCopy> copies;
    packed.frames.resize(images.size());
    for (std::size_t index = 0; index < images.size(); ++index) {
        const Int2 size = images[index].size;
        const Int2 count = (size - 1) / piece_side_limit + 1;
        Frame* frame = &packed.frames[index];
        for (int number = 0; number < count.x * count.y; ++number) {
            if (number > 0) {
                Frame* const later = packed.later_pieces.emplace_back(std::make_unique<Frame>()).get();
                std::exchange(frame, later)->next = later;
            }
            const Int2 offset = Int2{number % count.x, number / count.x} * piece_side_limit;
            frame->piece = {.size = glm::u16vec2{glm::min(size - offset, piece_side_limit)},
                            .offset = glm::u16vec2{offset}};
            frame->size = size;
            copies.push_back({&images[index], frame});
        }
    }
    std::ranges::stable_sort(copies, std::greater{}, [](const PendingCopy& copy) { return copy.frame->piece.size.y; });
    return copies;
}

// Between two pieces of one frame, the border is the other piece's edge.
void paste(const SubImage& image, const Piece& piece, Page& page) {
    const Int2 limit = image.from->size();
    const Int2 start = glm::min(image.corner, limit); // so that adding to it cannot overflow
    for (int y = -1; y <= piece.size.y; ++y) {
        const int from_y = start.y + std::clamp(piece.offset.y + y, 0, image.size.y - 1);
        if (from_y < 0 || from_y >= limit.y) {
            continue;
        }
        Color* to = page.edit(Int2{piece.corner} + Int2{-1, y});
        for (int x = -1; x <= piece.size.x; ++x, ++to) {
            const int from_x = start.x + std::clamp(piece.offset.x + x, 0, image.size.x - 1);
            if (from_x >= 0 && from_x < limit.x) {
                const Color color = (*image.from)[{from_x, from_y}];
                *to = color.a == 255 ? color : premultiplied(color);
            }
        }
    }
}

} // namespace

std::optional<Int2> Packer::Shelves::take(Int2 room) {
    const Int2 corner = next.x + room.x <= page_side ? next : Int2{0, used.y};
    if (corner.y + room.y > page_side) {
        return std::nullopt;
    }
    next = {corner.x + room.x, corner.y};
    used = glm::max(used, corner + room);
    return corner;
}

Packer Packer::apart() const {
    Packer other{smooth_};
    other.area_ = area_;
    return other;
}

void Packer::require_room(std::size_t pixels, std::string_view file) const {
    if (*area_ + pixels > image_total_limit) {
        throw Error{"{}: with it, the images in use pass the limit of {} pixels in all; use fewer or smaller ones",
                    file, image_total_limit};
    }
}

Packed Packer::pack(std::span<const SubImage> images, std::string_view file) {
    Packed packed;
    std::vector<PendingCopy> copies = cut_up(images, packed);
    std::vector<Resize> resizes{{page_ ? page_ : new_page()}};
    Shelves shelves = shelves_;
    for (PendingCopy& copy : copies) {
        const Int2 room = Int2{copy.frame->piece.size} + 2;
        std::optional<Int2> corner = shelves.take(room);
        if (!corner) {
            resizes.push_back({new_page()});
            shelves = {};
            corner = shelves.take(room);
        }
        resizes.back().size = shelves.used;
        copy.frame->page = copy.page = resizes.back().page.get();
        copy.frame->piece.corner = *corner + 1;
    }

    std::size_t added = 0;
    for (const auto& [page, size] : resizes) {
        added += area_of(glm::max(size, page->size())) - area_of(page->size());
    }
    require_room(added, file);
    for (const auto& [page, size] : resizes) {
        const std::size_t before = area_of(page->size());
        page->grow(size);
        *area_ += area_of(page->size()) - before;
        packed.pages.push_back(page);
    }
    for (const PendingCopy& copy : copies) {
        paste(*copy.image, copy.frame->piece, *copy.page);
    }
    page_ = resizes.back().page;
    shelves_ = shelves;
    return packed;
}

std::shared_ptr<Page> Packer::new_page() const {
    return {new Page{Page::Kind::art, {}, smooth_}, [area = area_](const Page* page) {
                *area -= area_of(page->size());
                delete page;
            }};
}

} // namespace hooke
