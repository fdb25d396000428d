#include <hooke/scene/pause_menu.hpp>

#include <utility>

namespace hooke {

MenuPage options_page(MenuStack& menus) {
    Config& config = menus.scene().context().config;
    MenuPage page{.title = "Options",
                  .items = {Menu::slider(config, "Volume", "audio.volume"),
                            Menu::slider(config, "Music", "audio.music"), Menu::slider(config, "Shake", "shake.scale"),
                            Menu::toggle(config, "Full screen", "window.fullscreen"),
                            Menu::slider(config, "Rumble", "input.rumble"), menus.link("Controls", controls_page),
                            menus.back_item()}};
    if (menus.def().edit_options) {
        menus.def().edit_options(page, menus);
    }
    return page;
}

PauseMenu::PauseMenu(Context& context, MenuDef def) : Scene{context}, menus_{*this, std::move(def)} {
    const auto resume = [this] { scenes().pop(); };
    MenuPage page{.title = "Paused",
                  .items = {{"Resume", resume},
                            {"Restart", [this] { scenes().fade().restart(); }},
                            menus_.link("Options", options_page),
                            {"Quit", [this] { scenes().quit(); }}},
                  .back = resume};
    if (menus_.def().edit_pause) {
        menus_.def().edit_pause(page, menus_);
    }
    menus_.push(std::move(page));
}

// Escape is both `back` and `pause`, and goes back one step.
void PauseMenu::update(float dt) {
    if (menus_.update(dt) == Menu::Event::none && !menus_.prompting() && input().pressed_by_anyone("pause")) {
        scenes().pop();
    }
}

void PauseMenu::draw_hud(Canvas& screen) {
    screen.fill(menus_.def().style.backdrop);
    menus_.draw(screen);
}

} // namespace hooke
