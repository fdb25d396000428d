#include "platformer/ui/signs.hpp"

#include "platformer/ui/theme.hpp"

#include <hooke/input/rebinding.hpp>

namespace coil {
namespace {

constexpr float reading_time = 1.5F; // s, for one who runs past
constexpr float slide_time = 0.2F;   // s

std::string with_bindings(std::string text, const hooke::Config& config) {
    for (const std::string action : {"jump", "attack", "map"}) {
        if (const std::size_t at = text.find("{" + action + "}"); at != std::string::npos) {
            const hooke::Overrides& values = config.values();
            text.replace(at, action.size() + 2,
                         fmt::format("{} (pad: {})", hooke::binding_label(values, "keys." + action, 1),
                                     hooke::binding_label(values, "pad." + action, 1)));
        }
    }
    return text;
}

} // namespace

Signs::Signs(const hooke::Level& level, const hooke::Config* bindings) {
    for (const hooke::Object* sign : level.objects("sign")) {
        if (const std::string text = sign->properties.text("text"); !text.empty()) {
            signs_.push_back({sign->outline().bounds(), bindings ? with_bindings(text, *bindings) : text});
        }
    }
}

void Signs::update(const hooke::Rect& reader, float dt) {
    linger_ -= dt;
    for (const Sign& sign : signs_) {
        if (sign.area.overlaps(reader)) {
            current_ = &sign;
            linger_ = reading_time;
        }
    }
    shown_ = hooke::approach(shown_, linger_ > 0.0F ? 1.0F : 0.0F, dt / slide_time);
}

void Signs::draw(hooke::Canvas& screen) const {
    if (text().empty()) {
        return;
    }
    const hooke::TextStyle style{
        .color = theme::paper, .scale = 2, .align = theme::center, .wrap = screen.size().x - 80.0F};
    const hooke::Vec2 size = hooke::measure_text(text(), style) + hooke::Vec2{40, 12};
    const float rise = glm::smoothstep(0.0F, 1.0F, shown_) * (size.y + 14.0F);
    const hooke::Vec2 middle{screen.size().x / 2.0F, std::round(screen.size().y + size.y / 2.0F + 2.0F - rise)};
    theme::panel(screen, hooke::Rect::around(middle, size));
    theme::label(screen, middle + hooke::Vec2{0, 1}, text(), style);
}

} // namespace coil
