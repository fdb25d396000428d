#include "app/notice.hpp"

#include "app/overlay_marks.hpp"

#include <fmt/format.h>

namespace hooke {

void Notice::set(const std::string& message) {
    if (message != message_ && !message.empty()) {
        fmt::print(stderr, "{}\n", message);
    }
    message_ = message;
}

void Notice::draw(Canvas screen) const {
    if (message_.empty()) {
        return;
    }
    const float scale = mark_scale(screen);
    const float padding = 6.0F * scale;
    const TextStyle style{.scale = scale, .wrap = screen.size().x - 2.0F * padding};
    const float height = measure_text(message_, style).y + 2.0F * padding;
    screen.rect({{}, {screen.size().x, height}}, {.color = Color::rgb(0x8C1C28).faded(0.94F), .fill = true});
    screen.text(Vec2{padding}, message_, style);
}

} // namespace hooke
