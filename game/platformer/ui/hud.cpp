#include "platformer/ui/hud.hpp"

#include "platformer/ui/theme.hpp"

#include <hooke/core/clock.hpp>

namespace coil {
namespace {

using hooke::Rect;
using hooke::Vec2;

constexpr float hud_y = 19.0F;
constexpr float hud_height = 22.0F;
constexpr float icon_pitch = 16.0F;
constexpr float banner_time = 3.0F; // s

void backing(hooke::Canvas& screen, float left, float width) {
    theme::plate(screen, Rect::at({left, hud_y - hud_height / 2.0F}, {width, hud_height}), theme::ink.faded(0.6F));
}

} // namespace

void draw_tally(hooke::Canvas& screen, const hooke::SpriteSheet& items, const Tally& tally) {
    float x = 8.0F;
    if (tally.coins.total > 0) {
        backing(screen, x, 64);
        theme::icon(screen, items, "coin", {x + 12, hud_y});
        theme::label(screen, {x + 24, hud_y + 1}, fmt::format("{:03}", tally.coins.found),
                     {.color = theme::gold, .scale = 2, .align = theme::left});
        x += 68.0F;
    }
    if (tally.gems.total > 0) {
        backing(screen, x, icon_pitch * static_cast<float>(tally.gems.total) + 8.0F);
    }
    for (int gem = 0; gem < tally.gems.total; ++gem) {
        theme::icon(screen, items, "gem", {x + 12.0F + icon_pitch * static_cast<float>(gem), hud_y}, 0.0,
                    gem < tally.gems.found ? hooke::Color{} : theme::mist.faded(0.35F));
    }

    const std::string time = hooke::clock_text(tally.seconds);
    const hooke::TextStyle style{.color = theme::paper, .scale = 2, .align = theme::left};
    const float width = hooke::measure_text(tally.seconds < 600.0F ? "0:00.00" : "00:00.00", style).x + 14.0F;
    backing(screen, screen.size().x - 8.0F - width, width);
    theme::label(screen, {screen.size().x - width - 1.0F, hud_y + 1}, time, style);
}

void draw_health(hooke::Canvas& screen, const hooke::SpriteSheet& items, int health, int full_health) {
    const float width = icon_pitch * static_cast<float>(full_health) + 8.0F;
    const float x = (screen.size().x - width) / 2.0F;
    backing(screen, x, width);
    for (int heart = 0; heart < full_health; ++heart) {
        theme::icon(screen, items, heart < health ? "heart" : "heart_empty",
                    {x + 12.0F + icon_pitch * static_cast<float>(heart), hud_y});
    }
}

void draw_banner(hooke::Canvas& screen, std::string_view title, float seconds, float scale) {
    if (title.empty() || seconds > banner_time) {
        return;
    }
    const float shown =
        glm::smoothstep(0.2F, 0.6F, seconds) - glm::smoothstep(banner_time - 0.4F, banner_time, seconds);
    const Vec2 middle{screen.size().x / 2.0F, std::round(glm::mix(-32.0F, 72.0F, shown))};
    theme::panel(screen, Rect::around(middle, hooke::measure_text(title, {.scale = scale}) + Vec2{48, 16}));
    theme::heading(screen, middle + Vec2{0, 1}, title, scale);
}

} // namespace coil
