#pragma once

#include "rally/car/engine_sound.hpp"
#include "rally/car/trail.hpp"
#include "rally/scenes/coverage.hpp"
#include "rally/ui/hud.hpp"

#include <hooke/scene/menu_stack.hpp>

namespace dustline {

/// A race for one player or two, and then its results.
class RaceScene : public hooke::Scene {
public:
    RaceScene(hooke::Context& context, Mode mode);

    void update(float dt) override;
    void draw(hooke::Canvas& world) override { trail_.draw(world); }
    void draw_hud(hooke::Canvas& screen) override;

    const Race& race() const { return race_; }
    /// Whether the results are up.
    bool is_over() const { return over_; }

private:
    Command command_of(int player) const;
    void count_down();
    void note_lap(const Racer& racer, float seconds);
    void pause_if_asked();

    Mode mode_;
    int players_;
    Race race_;
    Trail trail_{*this};
    Hud hud_{*this, race_, players_};
    std::vector<EngineSound> engines_;
    hooke::MenuStack after_race_;
    int finishers_ = 0;
    bool over_ = false;
};

/// Loads the track, starts the music, and lines up the cars.
Race stage_race(hooke::Scene& scene, const Rules& rules);

} // namespace dustline
