#include "platformer/works/dialogue.hpp"

#include "platformer/ui/theme.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace coil::works {

using hooke::Rect;
using hooke::Vec2;

void Dialogue::set_bars(bool shown) {
    scene_.timers().cancel(slide_);
    slide_ = scene_.timers().tween(bars_, shown ? 1.0F : 0.0F, 0.4F, hooke::Ease::out_cubic);
}

void Dialogue::say(const Speaker& speaker, std::string line) {
    speaker_ = speaker;
    line_ = hooke::Typewriter{std::move(line), {.speed = 50}};
}

void Dialogue::update(float dt) {
    const hooke::Input& input = scene_.input();
    if (input.pressed("confirm") || input.pressed("jump") || input.pressed("attack")) {
        if (line_.done()) {
            line_ = hooke::Typewriter{};
        }
        line_.finish();
    } else if (line_.update(dt) && line_.visible() % 3 == 1) {
        scene_.audio().play("sounds/works/voice.wav", {.pitch = speaker_.pitch});
    }
}

void Dialogue::draw(hooke::Canvas& screen) const {
    const Vec2 size = screen.size();
    const float bar = std::round(24.0F * bars_);
    screen.rect(Rect::at({0, 0}, {size.x, bar}), {.color = theme::ink, .fill = true});
    screen.rect(Rect::at({0, size.y - bar}, {size.x, bar}), {.color = theme::ink, .fill = true});
    if (!speaking()) {
        return;
    }

    const hooke::TextStyle style{.color = theme::paper, .scale = 2, .wrap = 500};
    const Vec2 inner{style.wrap, hooke::measure_text(line_.text(), style).y};
    const Rect box = Rect::at({std::round((size.x - inner.x) / 2.0F), 54}, inner);
    theme::panel(screen, box.grown(15));
    line_.draw(screen, box.min + Vec2{0, 2}, style);
    if (!speaker_.name.empty()) {
        const hooke::TextStyle name{.color = speaker_.color, .scale = 2, .align = theme::center};
        const Vec2 tab = hooke::measure_text(speaker_.name, name) + Vec2{30, 6};
        const Vec2 middle = glm::round(box.min + Vec2{tab.x / 2.0F, -20});
        theme::panel(screen, Rect::around(middle, tab));
        theme::label(screen, middle + Vec2{0, 1}, speaker_.name, name);
    }
    if (line_.done()) {
        const Vec2 tip = box.max + Vec2{0, std::fmod(scene_.time(), 0.6) < 0.3 ? 6 : 4};
        screen.triangles(std::array{tip, tip + Vec2{-5, -6}, tip + Vec2{5, -6}}, theme::gold);
    }
}

} // namespace coil::works
