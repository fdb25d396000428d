#pragma once

#include "platformer/ui/menu.hpp"

namespace coil {

/// The title screen, with the way to each level and to the options.
class TitleScene : public hooke::Scene {
public:
    explicit TitleScene(hooke::Context& context);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

private:
    std::vector<Menu::Item> level_items();
    void play(std::size_t stage);

    Menu main_;
    Menu levels_;
    Menu options_;
    Menu* shown_ = &main_;
};

} // namespace coil
