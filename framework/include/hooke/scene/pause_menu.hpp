#pragma once

#include <hooke/scene/menu_stack.hpp>
#include <hooke/scene/scene.hpp>

namespace hooke {

/// "Options": Volume, Music, Shake, Full screen, Rumble, Controls and Back. Each change is kept at once.
MenuPage options_page(MenuStack& menus);

/// "Controls": Device, a row to rebind each action, Reset and Back. Each change is kept at once.
MenuPage controls_page(MenuStack& menus);

/// "Paused": Resume, Restart, Options and Quit. It is shown over a scene that stands still.
///
///     if (input().pressed("pause")) { scenes().overlay<hooke::PauseMenu>(); }
class PauseMenu : public Scene {
public:
    /// `def` restyles and extends it.
    explicit PauseMenu(Context& context, MenuDef def = {});

    /// Works the pages, and resumes on `pause`.
    void update(float dt) override;
    /// Draws the backdrop and the top page.
    void draw_hud(Canvas& screen) override;

    /// Its pages.
    MenuStack& menus() { return menus_; }

private:
    MenuStack menus_;
};

} // namespace hooke
