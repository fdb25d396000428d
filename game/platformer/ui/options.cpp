#include "platformer/ui/options.hpp"

namespace coil {

Menu options_menu(hooke::Scene& scene, const std::function<void()>& back) {
    hooke::Config& config = scene.context().config;
    return {scene,
            {hooke::Menu::slider(config, "Volume", "audio.volume"),
             hooke::Menu::slider(config, "Music", "audio.music"),
             hooke::Menu::slider(config, "Shake", "shake.scale"),
             hooke::Menu::toggle(config, "Full screen", "window.fullscreen"),
             {.label = "Back", .pick = back}},
            back};
}

} // namespace coil
