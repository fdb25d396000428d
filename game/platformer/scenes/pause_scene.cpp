#include "platformer/scenes/pause_scene.hpp"

#include "platformer/scenes/title_scene.hpp"
#include "platformer/ui/options.hpp"
#include "platformer/ui/theme.hpp"

namespace coil {

PauseScene::PauseScene(hooke::Context& context, bool in_campaign)
    : Scene{context}, main_{*this,
                            {{"Resume", [this] { scenes().pop(); }},
                             {"Restart", [this] { scenes().fade().restart(); }},
                             {"Options", [this] { in_options_ = true; }},
                             leave_item(*this, in_campaign)},
                            [this] { scenes().pop(); }},
      options_{options_menu(*this, [this] { in_options_ = false; })} {}

void PauseScene::update(float /*dt*/) {
    if (input().pressed("pause") && !input().pressed("back")) { // Escape is both, and goes back one step
        scenes().pop();
    } else {
        (in_options_ ? options_ : main_).update();
    }
}

void PauseScene::draw_hud(hooke::Canvas& screen) {
    screen.fill(theme::ink.faded(0.55F));
    if (in_options_) {
        options_.draw_panel(screen, screen.size() / 2.0F, options_width, "Options");
    } else {
        main_.draw_panel(screen, screen.size() / 2.0F, 180, "Paused");
    }
}

Menu::Item leave_item(hooke::Scene& scene, bool in_campaign) {
    if (in_campaign) {
        return {"Title screen", [&scene] { scene.scenes().fade().reset<TitleScene>(); }};
    }
    return {"Quit", [&scene] { scene.scenes().quit(); }};
}

} // namespace coil
