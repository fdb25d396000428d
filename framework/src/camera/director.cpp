#include "camera/director.hpp"

#include <hooke/core/error.hpp>

#include <utility>

namespace hooke {

void Director::set_settings(const CameraSettings& settings) {
    validate(settings);
    base_ = settings;
    restack();
}

std::string Director::overrider_of(std::string_view setting) const {
    if (const Shot* shot = shots_.live(); shot && shot->settings.contains(setting)) {
        return fmt::format("shot \"{}\"", shot->id);
    }
    const Zone* topmost = nullptr;
    for (const std::size_t index : zones_.active()) {
        topmost = zones_.zones()[index].settings.contains(setting) ? &zones_.zones()[index] : topmost;
    }
    return topmost ? fmt::format("zone \"{}\"", topmost->name) : "";
}

void Director::add(Shot shot) {
    check(shot.settings);
    shots_.add(std::move(shot));
}

void Director::add(Zone zone) {
    check(zone.settings);
    zones_.add(std::move(zone));
}

void Director::clear_zones() {
    zones_ = {};
    stale_ = true;
}

std::optional<Transition> Director::update(const std::optional<Target>& target, bool teleported, float dt) {
    const float margin = teleported ? 0.0F : settings_.director.zone_margin;
    std::optional<Transition> by_zone = target ? zones_.update(*target, margin, dt) : std::nullopt;
    const std::optional<Transition> by_shot = shots_.update();
    if (std::exchange(stale_, false) || by_zone || by_shot) {
        restack();
    }
    if (by_zone && shots_.live()) {
        by_zone->secondary = true;
    }
    return by_shot ? by_shot : by_zone;
}

void Director::check(const Overrides& overrides) {
    if (!schema_) {
        schema_ = Schema::of<CameraSettings>();
    }
    for (const auto& [name, value] : overrides) {
        const Setting& setting = schema_->at(name);
        if (setting.section() == "view") {
            throw Error{"{} belongs to the screen, so no zone or shot can change it; use camera.zoom", name};
        }
        setting.parse(to_text(value));
    }
}

void Director::restack() {
    settings_ = base_;
    for (const std::size_t index : zones_.active()) {
        settings_ = overridden(settings_, zones_.zones()[index].settings);
    }
    if (const Shot* shot = shots_.live()) {
        settings_ = overridden(settings_, shot->settings);
    }
}

} // namespace hooke
