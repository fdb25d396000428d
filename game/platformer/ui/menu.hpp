#pragma once

#include <hooke/scene/menu.hpp>
#include <hooke/scene/scene.hpp>

#include <functional>
#include <string>
#include <vector>

namespace coil {

/// A menu with the game's look and sounds.
class Menu {
public:
    using Item = hooke::Menu::Item;

    /// `back` answers the back button. One of the items must be live.
    Menu(hooke::Scene& scene, std::vector<Item> items, std::function<void()> back = {});

    void update();
    /// Draws the rows, `width` wide, hanging from `top_center`.
    void draw(hooke::Canvas& screen, hooke::Vec2 top_center, float width) const;
    /// Draws it in a panel of its own, under a heading.
    void draw_panel(hooke::Canvas& screen, hooke::Vec2 center, float width, std::string_view heading = {}) const;

    float height() const;
    /// The label of the row that the cursor is on.
    const std::string& selected() const { return choices_.items()[choices_.cursor()].label; }

private:
    void draw_row(hooke::Canvas& screen, const hooke::Rect& row, const Item& item, bool selected) const;

    hooke::Scene& scene_;
    hooke::Menu choices_;
};

} // namespace coil
