#pragma once

#include "rally/race/race.hpp"

#include <hooke/render/canvas.hpp>

#include <string>

namespace dustline {

/// What players read during a race: the lights, their place, laps, times and speed, and a map.
class Hud {
public:
    Hud(const hooke::Scene& scene, const Race& race, int players) : scene_{scene}, race_{race}, players_{players} {}

    /// Shows a player some news for a moment.
    void announce(const Racer& racer, std::string text);
    void draw(hooke::Canvas& screen) const;

private:
    struct News {
        std::string text;
        double until = 0.0;
    };

    void draw_standing(hooke::Canvas& screen, hooke::Vec2 corner, const Racer& racer) const;
    void draw_speed(hooke::Canvas& screen, hooke::Vec2 corner, const Car& car) const;
    void draw_news(hooke::Canvas& screen, hooke::Vec2 position, const Racer& racer) const;
    void draw_lights(hooke::Canvas& screen) const;
    void draw_map(hooke::Canvas& screen, hooke::Vec2 center) const;

    const hooke::Scene& scene_;
    const Race& race_;
    int players_;
    std::array<News, 2> news_;
};

} // namespace dustline
