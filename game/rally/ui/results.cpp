#include "rally/ui/results.hpp"

#include "rally/ui/theme.hpp"

#include <hooke/core/clock.hpp>

#include <algorithm>

namespace dustline {
namespace {

using hooke::Rect;
using hooke::Vec2;

// From the left of the table.
constexpr float lap_column = 210.0F;
constexpr float time_column = 310.0F;
constexpr float table_width = 324.0F;

void draw_finisher(hooke::Canvas& screen, Vec2 corner, const Racer& racer, std::optional<float> record) {
    const theme::Livery livery = theme::livery(racer.index);
    const auto cell = [&](float x, std::string_view text, hooke::Color color, Vec2 align) {
        theme::write(screen, corner + Vec2{x, 14}, text, {.color = color, .scale = 2, .align = align});
    };
    theme::slab(screen, Rect::at(corner, {76, 26}), livery.color);
    theme::slab(screen, Rect::at(corner + Vec2{76, 0}, {table_width - 76, 26}), theme::glass);
    cell(38, livery.name, theme::chalk, theme::center);
    if (racer.laps.done() > 0) {
        const float quickest = std::ranges::min(racer.laps.times());
        cell(lap_column, hooke::clock_text(quickest), quickest == record ? theme::sun : theme::haze, theme::right);
    }
    cell(time_column, racer.time ? hooke::clock_text(*racer.time) : "racing", theme::chalk, theme::right);
}

} // namespace

void draw_results(hooke::Canvas& screen, const Race& race, std::optional<float> record) {
    const Racer& winner = race.leader();
    const theme::Livery livery = theme::livery(winner.index);
    const float middle = screen.size().x / 2.0F;
    const Vec2 corner{middle - table_width / 2.0F, 100};

    screen.fill(theme::tar.faded(0.4F));
    theme::headline(screen, {middle, 50}, fmt::format("{} wins!", livery.name), livery.color);
    theme::write(screen, corner + Vec2{lap_column, -8}, "Best lap", {.color = theme::chalk, .align = theme::right});
    theme::write(screen, corner + Vec2{time_column, -8}, "Race time", {.color = theme::chalk, .align = theme::right});
    draw_finisher(screen, corner, winner, record);
    draw_finisher(screen, corner + Vec2{0, 29}, race.racer(1 - winner.index), record);
}

} // namespace dustline
