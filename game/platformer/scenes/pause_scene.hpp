#pragma once

#include <hooke/scene/pause_menu.hpp>

namespace coil {

/// The menu over a level that stands still.
class PauseScene : public hooke::PauseMenu {
public:
    /// Leaving a level goes to the title if it is `in_campaign`, and otherwise ends the game.
    PauseScene(hooke::Context& context, bool in_campaign);
};

/// The row that leaves a level: for the title if it is `in_campaign`, and otherwise for good.
hooke::Menu::Item leave_item(hooke::Scene& scene, bool in_campaign);

} // namespace coil
