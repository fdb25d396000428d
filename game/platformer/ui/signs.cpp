#include "platformer/ui/signs.hpp"

#include "platformer/ui/theme.hpp"

#include <hooke/input/rebinding.hpp>

namespace coil {
namespace {

constexpr float reading_time = 1.5F; // s, for one who runs past
constexpr float slide_time = 0.2F;   // s

std::string with_bindings(std::string text, const hooke::Context& context) {
    for (const hooke::Action& action : context.input.bindings().actions()) {
        const auto first = [&](std::string_view section) {
            return hooke::binding_label(context.config.values(), fmt::format("{}.{}", section, action.name), 1);
        };
        const std::string gap = fmt::format("{{{}}}", action.name);
        for (std::size_t at = text.find(gap); at != std::string::npos; at = text.find(gap, at + 1)) {
            text.replace(at, gap.size(), fmt::format("{} (pad: {})", first("keys"), first("pad")));
        }
    }
    return text;
}

} // namespace

Signs::Signs(const hooke::Level& level, const hooke::Context& context) : context_{&context} {
    for (const hooke::Object* sign : level.objects("sign")) {
        if (const std::string text = sign->properties.text("text"); !text.empty()) {
            signs_.push_back({.area = sign->outline().bounds(), .wording = text});
        }
    }
}

void Signs::update(const hooke::Rect& reader, float dt) {
    if (revision_ != context_->config.revision()) {
        revision_ = context_->config.revision();
        for (Sign& sign : signs_) {
            sign.text = with_bindings(sign.wording, *context_);
        }
    }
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
