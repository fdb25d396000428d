#pragma once

#include <hooke/scene/menu.hpp>
#include <hooke/scene/scene.hpp>

namespace dustline {

/// A menu with the game's look and sounds.
class Menu {
public:
    Menu(hooke::Scene& scene, std::vector<hooke::Menu::Item> items, std::function<void()> back = {})
        : scene_{scene}, choices_{std::move(items), std::move(back)} {}

    void update();
    /// Draws the rows, `width` wide, hanging from `top_left`.
    void draw(hooke::Canvas& screen, hooke::Vec2 top_left, float width) const;

private:
    hooke::Scene& scene_;
    hooke::Menu choices_;
};

} // namespace dustline
