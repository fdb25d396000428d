#pragma once

#include "rally/ui/menu.hpp"

namespace dustline {

/// The menu over a race that stands still, with the player's options.
class PauseScene : public hooke::Scene {
public:
    explicit PauseScene(hooke::Context& context);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

private:
    Menu menu_;
};

} // namespace dustline
