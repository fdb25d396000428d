#pragma once

#include "platformer/ui/menu.hpp"

namespace coil {

/// The menu over a level that stands still.
class PauseScene : public hooke::Scene {
public:
    /// Leaving a level goes to the title if it is `in_campaign`, and otherwise ends the game.
    PauseScene(hooke::Context& context, bool in_campaign);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

private:
    Menu main_;
    Menu options_;
    bool in_options_ = false;
};

/// The row that leaves a level: for the title if it is `in_campaign`, and otherwise for good.
Menu::Item leave_item(hooke::Scene& scene, bool in_campaign);

} // namespace coil
