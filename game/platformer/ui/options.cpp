#include "platformer/ui/options.hpp"

#include <algorithm>

namespace coil {
namespace {

// A setting from 0 to 1, in tenths.
Menu::Item slider(hooke::Config& config, std::string label, std::string_view setting) {
    const auto value = [&config, setting] { return std::get<float>(config.value(setting)); };
    const auto adjust = [&config, setting, value](int way) {
        const float tenths = std::round(value() * 10.0F) + static_cast<float>(way);
        config.set_option(setting, std::clamp(tenths / 10.0F, 0.0F, std::max(value(), 1.0F)));
    };
    return {.label = std::move(label), .adjust = adjust, .gauge = value};
}

Menu::Item toggle(hooke::Config& config, std::string label, std::string_view setting) {
    const auto is_on = [&config, setting] { return std::get<bool>(config.value(setting)); };
    const auto flip = [&config, setting, is_on](auto... /*way*/) { config.set_option(setting, !is_on()); };
    return {
        .label = std::move(label), .pick = flip, .adjust = flip, .note = [is_on] { return is_on() ? "On" : "Off"; }};
}

} // namespace

Menu options_menu(hooke::Scene& scene, const std::function<void()>& back) {
    hooke::Config& config = scene.context().config;
    return {scene,
            {slider(config, "Volume", "audio.volume"),
             slider(config, "Music", "audio.music"),
             slider(config, "Shake", "shake.scale"),
             toggle(config, "Full screen", "window.fullscreen"),
             {.label = "Back", .pick = back}},
            back};
}

} // namespace coil
