#pragma once

#include <hooke/scene/menu_stack.hpp>
#include <hooke/scene/scene.hpp>

#include <string>

namespace coil::works {

/// The way into the chapter: its saved games, over a view of its first room.
class SlotsScene : public hooke::Scene {
public:
    explicit SlotsScene(hooke::Context& context);

    void update(float dt) override { menus_.update(dt); }
    void draw_hud(hooke::Canvas& screen) override { menus_.draw(screen); }

private:
    void choose(int slot);
    void play(int slot);
    std::string summary(int slot) const;

    hooke::MenuStack menus_;
};

} // namespace coil::works
