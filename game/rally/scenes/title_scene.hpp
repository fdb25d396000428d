#pragma once

#include "rally/car/trail.hpp"
#include "rally/scenes/coverage.hpp"

#include <hooke/scene/menu_stack.hpp>

namespace dustline {

/// The choice of modes, over a race that drives itself.
class TitleScene : public hooke::Scene {
public:
    explicit TitleScene(hooke::Context& context);

    void update(float dt) override;
    void draw(hooke::Canvas& world) override { trail_.draw(world); }
    void draw_hud(hooke::Canvas& screen) override;

private:
    hooke::Menu::Item starting(std::string label, Mode mode);
    void draw_footer(hooke::Canvas& screen) const;

    Race race_;
    Trail trail_{*this};
    hooke::MenuStack menus_;
};

} // namespace dustline
