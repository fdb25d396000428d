#include "rally/scenes/pause_scene.hpp"

#include "rally/scenes/title_scene.hpp"
#include "rally/ui/theme.hpp"

namespace dustline {

PauseScene::PauseScene(hooke::Context& context)
    : Scene{context}, menu_{*this,
                            {{"Resume", [this] { scenes().pop(); }},
                             {"Restart", [this] { scenes().fade().restart(); }},
                             hooke::Menu::slider(context.config, "Volume", "audio.volume"),
                             hooke::Menu::slider(context.config, "Music", "audio.music"),
                             hooke::Menu::slider(context.config, "Shake", "shake.scale"),
                             hooke::Menu::toggle(context.config, "Full screen", "window.fullscreen"),
                             {"Title screen", [this] { scenes().fade().reset<TitleScene>(); }}},
                            [this] { scenes().pop(); }} {}

void PauseScene::update(float /*dt*/) {
    if (input().pressed("pause", 0) || input().pressed("pause", 1)) {
        scenes().pop();
    } else {
        menu_.update();
    }
}

void PauseScene::draw_hud(hooke::Canvas& screen) {
    const hooke::Vec2 middle = screen.size() / 2.0F;
    screen.fill(theme::tar.faded(0.6F));
    theme::headline(screen, middle - hooke::Vec2{0, 86}, "Paused", theme::sun);
    menu_.draw(screen, middle - hooke::Vec2{130, 58}, 260);
}

} // namespace dustline
