#pragma once

#include <hooke/scene/menu_stack.hpp>

#include <cstddef>
#include <optional>

namespace hooke {

/// A page that has been opened.
struct OpenPage {
    MenuPage page; ///< Without its items, and with its width worked out.
    Menu menu;
    std::size_t first_row = 0;          ///< The topmost in sight.
    std::optional<std::size_t> dragged; ///< The row whose gauge the mouse holds.
};

/// Where the parts of a page are, in the style's pixels. It needs no window, so a replay's mouse finds the same rows.
class MenuLayout {
public:
    /// `screen` is in screen pixels. `style` must outlive it.
    MenuLayout(const OpenPage& open, const MenuStyle& style, const MenuPlacement& placement, Vec2 screen);

    /// Screen pixels to one of its own.
    float zoom() const { return zoom_; }
    /// The title, the rows and the hint.
    const Rect& page() const { return page_; }
    /// The rows that are in sight.
    const Rect& list() const { return list_; }
    /// The index of the first of those.
    std::size_t first() const { return first_; }
    /// How many there are.
    std::size_t count() const { return count_; }
    /// The size of a hint's letters.
    float hint_scale() const { return hint_scale_; }

    /// The row at `index`.
    Rect row(std::size_t index) const;
    /// The gauge of that row.
    Rect gauge(std::size_t index) const;
    /// The strip beside the list, if some rows are out of sight.
    std::optional<Rect> scroll_bar() const;
    /// The row in sight that holds a point.
    std::optional<std::size_t> row_at(Vec2 point) const;

private:
    const MenuStyle* style_;
    float zoom_;
    float hint_scale_;
    Rect page_;
    Rect list_;
    std::size_t total_;
    std::size_t count_ = 0;
    std::size_t first_ = 0;
};

} // namespace hooke
