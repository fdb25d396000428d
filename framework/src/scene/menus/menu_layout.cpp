#include "scene/menus/menu_layout.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

// In halves, at which letters of scale 2 still fall on whole pixels.
float zoom_for(Vec2 screen) {
    const Vec2 halves = screen / Vec2{320.0F, 180.0F};
    return std::max(std::floor(std::min(halves.x, halves.y)), 1.0F) / 2.0F;
}

// The greatest size that stays within `area` when its point `align` is at `point`.
Vec2 room_about(Vec2 point, Vec2 align, const Rect& area) {
    const auto reach = [](Vec2 distance, Vec2 share) { return glm::max(distance, 1.0F) / glm::max(share, 1e-6F); };
    return glm::min(reach(point - area.min, align), reach(area.max - point, 1.0F - align));
}

} // namespace

MenuLayout::MenuLayout(const OpenPage& open, const MenuStyle& style, const MenuPlacement& placement, Vec2 screen)
    : style_{&style}, zoom_{style.zoom.value_or(zoom_for(screen))},
      hint_scale_{std::max(style.text_scale / 2.0F, std::min(style.text_scale, 1.0F / zoom_))},
      total_{open.menu.items().size()} {
    const Rect area = Rect{{}, screen / zoom_}.grown(-style.padding - 2.0F);
    const Vec2 point = placement.anchor * screen / zoom_ + placement.offset;
    const Vec2 room = room_about(point, placement.align, area);
    const float head = open.page.title.empty() ? 0.0F : style.title_height;
    const float foot = open.page.hint ? measure_text(" ", {.scale = hint_scale_, .font = style.font}).y + 4.0F : 0.0F;
    const float rows =
        std::clamp(std::floor((room.y - head - foot) / style.row_height), 1.0F, static_cast<float>(total_));
    const Vec2 size{std::min(open.page.width, room.x), head + rows * style.row_height + foot};

    page_ = Rect::at(glm::round(point - placement.align * size), size);
    list_ = {page_.min + Vec2{0.0F, head}, page_.max - Vec2{0.0F, foot}};
    count_ = static_cast<std::size_t>(rows);
    const std::size_t cursor = open.menu.cursor();
    first_ = std::clamp(open.first_row, cursor - std::min(cursor, count_ - 1), std::min(cursor, total_ - count_));
}

Rect MenuLayout::row(std::size_t index) const {
    const Vec2 size{list_.size().x, style_->row_height};
    return Rect::at(list_.min + Vec2{0.0F, size.y * static_cast<float>(index - first_)}, size);
}

Rect MenuLayout::gauge(std::size_t index) const {
    const Rect whole = row(index);
    const Vec2 size{style_->gauge_width, whole.size().y / 2.0F};
    return Rect::around({whole.max.x - style_->value_indent - size.x / 2.0F, whole.center().y}, size);
}

std::optional<Rect> MenuLayout::scroll_bar() const {
    if (count_ == total_) {
        return std::nullopt;
    }
    return Rect{{list_.max.x + 3.0F, list_.min.y + 2.0F}, {list_.max.x + 6.0F, list_.max.y - 2.0F}};
}

std::optional<std::size_t> MenuLayout::row_at(Vec2 point) const {
    if (!list_.contains(point)) {
        return std::nullopt;
    }
    return first_ + std::min(static_cast<std::size_t>((point.y - list_.min.y) / style_->row_height), count_ - 1);
}

} // namespace hooke
