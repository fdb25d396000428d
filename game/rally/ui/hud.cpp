#include "rally/ui/hud.hpp"

#include "rally/race/best_lap.hpp"
#include "rally/ui/theme.hpp"

#include <hooke/core/clock.hpp>

#include <algorithm>

namespace dustline {
namespace {

using hooke::Rect;
using hooke::Vec2;

constexpr float card_width = 150.0F;
constexpr float card_margin = 12.0F;
constexpr Vec2 map_size{78.0F, 48.0F};
constexpr float km_h_per_px_s = 0.4F; // a car of 36 px is 4 m long

} // namespace

void Hud::announce(const Racer& racer, std::string text) {
    news_.at(static_cast<std::size_t>(racer.index)) = {std::move(text), scene_.time() + 2.0};
}

void Hud::draw(hooke::Canvas& screen) const {
    const Vec2 size = screen.size();
    for (int player = 0; player < players_; ++player) {
        const Racer& racer = race_.racer(player);
        const float x = player == 0 ? card_margin : size.x - card_margin - card_width;
        const float middle = size.x * (static_cast<float>(player) + 0.5F) / static_cast<float>(players_);
        draw_standing(screen, {x, 10}, racer);
        draw_speed(screen, {x, size.y - 34}, racer.car);
        draw_news(screen, {middle, 92}, racer);
    }
    const Vec2 clear_of_the_road{size.x - 70, size.y - (players_ == 1 ? 40.0F : 70.0F)};
    draw_map(screen, scene_.camera_count() == 1 ? clear_of_the_road : Vec2{size.x / 2.0F, 40});
    draw_lights(screen);
}

void Hud::draw_standing(hooke::Canvas& screen, Vec2 corner, const Racer& racer) const {
    const int laps = race_.rules().laps;
    const float lap_time =
        racer.time ? racer.laps.times().back() : std::max(race_.clock() - racer.laps.lap_start(), 0.0F);
    theme::slab(screen, Rect::at(corner, {48, 26}), theme::livery(racer.index).color);
    theme::slab(screen, Rect::at(corner + Vec2{48, 0}, {card_width - 48, 26}), theme::glass);
    theme::write(screen, corner + Vec2{24, 14}, race_.leader().index == racer.index ? "1st" : "2nd",
                 {.color = theme::chalk, .scale = 2, .align = theme::center});
    theme::write(screen, corner + Vec2{62, 14}, hooke::clock_text(lap_time),
                 {.color = theme::chalk, .scale = 2, .align = theme::left});

    theme::slab(screen, Rect::at(corner + Vec2{-5, 28}, {card_width, 14}), theme::glass);
    theme::write(screen, corner + Vec2{2, 36}, fmt::format("Lap {}/{}", std::min(racer.laps.done() + 1, laps), laps),
                 {.color = theme::chalk, .align = theme::left});
    const Vec2 end = corner + Vec2{card_width - 12, 36};
    if (racer.penalty > 0.0F) {
        theme::write(screen, end, fmt::format("Tows +{:g} s", racer.penalty),
                     {.color = theme::sun, .align = theme::right});
    } else if (const auto best = best_lap(scene_.saved())) {
        theme::write(screen, end, "Best " + hooke::clock_text(*best), {.color = theme::sun, .align = theme::right});
    }
}

void Hud::draw_speed(hooke::Canvas& screen, Vec2 corner, const Car& car) const {
    const float speed = glm::length(car.body().velocity());
    const hooke::Color rolling = car.charged() ? theme::ice : theme::chalk;
    const hooke::Color color = car.boosting() ? theme::sun : rolling;
    theme::slab(screen, Rect::at(corner, {card_width, 24}), theme::glass);
    theme::write(screen, corner + Vec2{44, 13}, fmt::format("{:.0f}", speed * km_h_per_px_s),
                 {.color = color, .scale = 2, .align = theme::right});
    theme::write(screen, corner + Vec2{47, 16}, "km/h", {.color = theme::haze, .align = theme::left});
    theme::meter(screen, Rect::at(corner + Vec2{76, 6}, {70, 12}), speed / scene_.settings<Handling>().top_speed,
                 color);
}

void Hud::draw_news(hooke::Canvas& screen, Vec2 position, const Racer& racer) const {
    const News& news = news_.at(static_cast<std::size_t>(racer.index));
    const hooke::Color color = theme::livery(racer.index).color;
    if (scene_.time() < news.until) {
        theme::headline(screen, position, news.text, color, 2);
    } else if (racer.time) {
        theme::headline(screen, position, "Finished", color, 2);
    } else if (racer.laps.wrong_way()) {
        theme::headline(screen, position, "Wrong way", theme::sun, 2);
    }
}

void Hud::draw_lights(hooke::Canvas& screen) const {
    const float clock = race_.clock();
    const Vec2 position{screen.size().x / 2.0F, 120};
    if (clock < 0.0F) {
        const float pop = std::pow(glm::fract(-clock), 8.0F); // 1 as each number appears
        theme::headline(screen, position, fmt::format("{:.0f}", std::ceil(-clock)), theme::red, 5.0F + pop);
    } else if (clock < 0.7F) {
        theme::headline(screen, position, "GO!", theme::green, 5);
    }
}

void Hud::draw_map(hooke::Canvas& screen, Vec2 center) const {
    const hooke::Outline& line = race_.track().line();
    const Rect bounds = line.bounds();
    const float zoom = std::min(map_size.x / bounds.size().x, map_size.y / bounds.size().y);
    const Vec2 middle = bounds.center() + (screen.size() / 2.0F - center) / zoom;
    hooke::Canvas map = screen.through({.pose = {.position = middle, .zoom = zoom}, .size = screen.size()});

    theme::slab(screen, Rect::around(center, map_size + Vec2{26, 12}), theme::glass);
    map.outline(line, {.color = theme::haze, .width = 2});
    const Vec2 across = hooke::direction(race_.track().angle_at(0) + 90.0F) * 4.0F / zoom;
    map.line(line.points.front() - across, line.points.front() + across, {.color = theme::sun, .width = 2});
    for (const int index : {1, 0}) {
        const Vec2 position = race_.racer(index).car.body().drawn_position();
        map.circle(position, 4.0F / zoom, {.color = theme::chalk, .fill = true});
        map.circle(position, 3.0F / zoom, {.color = theme::livery(index).color, .fill = true});
    }
}

} // namespace dustline
