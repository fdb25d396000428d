#include "scene/menus/menu_mouse.hpp"

#include <hooke/input/input.hpp>

#include <cmath>

namespace hooke {
namespace {

constexpr float click_margin = 6.0F; // beside a gauge or the scroll bar

Vec2 share_along(const Rect& rect, Vec2 point) { return glm::clamp((point - rect.min) / rect.size(), 0.0F, 1.0F); }

// The tenth that the mouse is on is the last that is lit.
Menu::Event drag_gauge(const Menu::Item& item, float share) {
    const float tenths = std::ceil(share * 10.0F);
    if (tenths == std::round(item.gauge() * 10.0F)) {
        return Menu::Event::none;
    }
    const auto slide = item.slide; // the copy outlives a page that it closes
    slide(tenths / 10.0F);
    return Menu::Event::adjusted;
}

Menu::Event click_row(OpenPage& open, const Rect& gauge, Vec2 point) {
    const Menu::Item item = open.menu.items()[open.menu.cursor()]; // the same
    const float share = share_along(gauge, point).x;
    if (item.gauge && item.slide && point.x >= gauge.min.x - click_margin) {
        open.dragged = open.menu.cursor();
        return drag_gauge(item, share);
    }
    if (item.pick) {
        item.pick();
        return Menu::Event::picked;
    }
    if (item.slide) {
        return Menu::Event::none;
    }
    item.adjust(item.gauge && share < item.gauge() ? -1 : 1);
    return Menu::Event::adjusted;
}

} // namespace

Menu::Event follow_mouse(OpenPage& open, const MenuLayout& layout, const Input& input, bool moved) {
    const Vec2 point = input.screen_pointer() / layout.zoom();
    const std::size_t before = open.menu.cursor();
    if (open.dragged == before && input.held("click")) {
        return drag_gauge(open.menu.items()[before], share_along(layout.gauge(before), point).x);
    }
    open.dragged.reset();

    const bool clicked = input.pressed("click");
    const std::optional<std::size_t> row = layout.row_at(point);
    const std::optional<Rect> bar = layout.scroll_bar();
    if (row && (clicked || moved)) {
        open.menu.select(*row);
    } else if (clicked && bar && bar->grown(click_margin).contains(point)) {
        const auto last = static_cast<float>(open.menu.items().size() - 1);
        open.menu.select(static_cast<std::size_t>(std::lround(last * share_along(*bar, point).y)));
    }
    if (clicked && row == open.menu.cursor()) {
        return click_row(open, layout.gauge(*row), point);
    }
    return open.menu.cursor() == before ? Menu::Event::none : Menu::Event::moved;
}

} // namespace hooke
