#pragma once

#include <hooke/scene/menu_stack.hpp>
#include <hooke/scene/scene.hpp>

namespace coil {

/// The title screen, with the way to each level and to the options.
class TitleScene : public hooke::Scene {
public:
    explicit TitleScene(hooke::Context& context);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

private:
    hooke::MenuPage levels_page();
    std::string controls_hint() const;

    hooke::MenuStack menus_;
};

} // namespace coil
