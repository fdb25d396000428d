#include "render/page.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace hooke {
namespace {

constexpr int page_side = 1024; // pixels; small enough to be enlarged for smoothing

void copy_cutting(const Cutting& cutting, Picture& to, Int2 corner) {
    const Int2 first = glm::clamp(cutting.corner, Int2{0}, cutting.from->size());
    const Int2 end = glm::min(glm::min(cutting.corner, first) + cutting.size, cutting.from->size());
    for (int y = first.y; y < end.y && first.x < end.x; ++y) {
        const Int2 start{first.x, y};
        std::copy_n(&(*cutting.from)[start], end.x - first.x, &to[start - cutting.corner + corner]);
    }
}

// The area must have a transparent border.
void color_the_transparent(Picture& picture, Int2 corner, Int2 size) {
    const int row = picture.size().x;
    const std::array neighbours{-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1};
    for (int y = corner.y; y < corner.y + size.y; ++y) {
        for (Color& pixel : std::span{&picture[{corner.x, y}], static_cast<std::size_t>(size.x)}) {
            if (pixel.a != 0) {
                continue;
            }
            const auto visible = [&](int offset) { return (&pixel)[offset].a != 0; };
            if (const auto* const found = std::ranges::find_if(neighbours, visible); found != neighbours.end()) {
                pixel = (&pixel)[*found].faded(0.0F);
            }
        }
    }
}

void repeat_edge(Picture& picture, Int2 corner, Int2 size) {
    const Int2 last = corner + size - 1;
    for (int y = corner.y; y <= last.y; ++y) {
        picture[{corner.x - 1, y}] = picture[{corner.x, y}];
        picture[{last.x + 1, y}] = picture[{last.x, y}];
    }
    std::copy_n(&picture[{corner.x - 1, corner.y}], size.x + 2, &picture[corner - 1]);
    std::copy_n(&picture[{corner.x - 1, last.y}], size.x + 2, &picture[{corner.x - 1, last.y + 1}]);
}

} // namespace

std::optional<Int2> Shelves::take(Int2 room) {
    const Int2 corner = next_.x + room.x <= size_.x ? next_ : Int2{0, used_.y};
    if (corner.x + room.x > size_.x || corner.y + room.y > size_.y) {
        return std::nullopt;
    }
    next_ = {corner.x + room.x, corner.y};
    used_ = glm::max(used_, corner + room);
    return corner;
}

Frame paste(const Cutting& cutting, Page& page, Int2 room_corner) {
    const Int2 corner = room_corner + 1;
    copy_cutting(cutting, page.pixels, corner);
    color_the_transparent(page.pixels, corner, cutting.size);
    repeat_edge(page.pixels, corner, cutting.size);
    ++page.revision;
    const Vec2 whole{page.pixels.size()};
    return {&page, {Vec2{corner} / whole, Vec2{corner + cutting.size} / whole}, Vec2{cutting.size}};
}

Packed pack(std::span<const Cutting> cuttings) {
    std::vector<std::size_t> tallest_first(cuttings.size());
    std::iota(tallest_first.begin(), tallest_first.end(), 0);
    std::ranges::stable_sort(tallest_first, std::greater{}, [&](std::size_t index) { return cuttings[index].size.y; });

    Packed packed{.frames = std::vector<Frame>(cuttings.size())};
    for (std::span waiting{tallest_first}; !waiting.empty();) {
        Shelves shelves{glm::max(Int2{page_side}, cuttings[waiting.front()].room())};
        std::vector<std::pair<std::size_t, Int2>> placed;
        for (; !waiting.empty(); waiting = waiting.subspan(1)) {
            const std::optional<Int2> corner = shelves.take(cuttings[waiting.front()].room());
            if (!corner) {
                break;
            }
            placed.emplace_back(waiting.front(), *corner);
        }
        Page& page = *packed.pages.emplace_back(std::make_shared<Page>());
        page.pixels = Picture{shelves.used()};
        for (const auto& [index, corner] : placed) {
            packed.frames[index] = paste(cuttings[index], page, corner);
        }
    }
    return packed;
}

} // namespace hooke
