#pragma once

#include <hooke/scene/scene.hpp>

#include <functional>
#include <string>
#include <vector>

namespace coil {

/// A column of choices for the keyboard and the gamepad.
class Menu {
public:
    /// One row. With neither `pick` nor `adjust` it is greyed out.
    struct Item {
        std::string label;
        std::function<void()> pick;
        std::function<void(int)> adjust;   ///< Takes -1 for left and 1 for right.
        std::function<float()> gauge;      ///< 0 to 1, shown as a bar.
        std::function<std::string()> note; ///< Shown at the right.
    };

    /// `back` answers the back button. One of the items must be live.
    Menu(hooke::Scene& scene, std::vector<Item> items, std::function<void()> back = {});

    void update();
    /// Draws the rows, `width` wide, hanging from `top_center`.
    void draw(hooke::Canvas& screen, hooke::Vec2 top_center, float width) const;
    /// Draws it in a panel of its own, under a heading.
    void draw_panel(hooke::Canvas& screen, hooke::Vec2 center, float width, std::string_view heading = {}) const;

    float height() const;
    /// The label of the row that the cursor is on.
    const std::string& selected() const { return items_[cursor_].label; }

private:
    void draw_row(hooke::Canvas& screen, const hooke::Rect& row, const Item& item, bool selected) const;

    hooke::Scene& scene_;
    std::vector<Item> items_;
    std::function<void()> back_;
    std::size_t cursor_ = 0;
};

} // namespace coil
