#pragma once

#include "app/driver.hpp"
#include "app/panel/history.hpp"
#include "app/tape_player.hpp"

#include <chrono>

namespace hooke {

/// One showing of a stretch, by a stand-in for the game. The game itself, and what it has saved, are not touched.
///
/// The game's own settings are as they were recorded. All the others follow the game's, as they change.
class Lap {
public:
    /// Makes the stand-in's scenes. Both arguments must outlive it. Throws whatever the scenes throw.
    Lap(Game& original, const Stretch& stretch);

    /// Hurries for about as long as `budget` towards `short_by` ticks before the stretch. Returns whether it is there.
    bool wind(std::chrono::steady_clock::duration budget, int short_by = 0);
    /// The share of the way to the stretch that it has come.
    float wound() const;
    /// Plays on for `seconds`.
    void advance(double seconds);

    /// Whether the stretch is over.
    bool done() const { return player_.done() || !game_.running(); }
    /// The ticks played of the stretch itself.
    std::size_t ticks() const { return player_.tick() - stretch_->first_tick; }
    /// Whether it has ended somewhere else than the recording did.
    bool went_astray();
    /// The stand-in, to draw.
    Shown shown() { return {&game_, done() ? 1.0F : clock_.alpha()}; }

private:
    Overrides settings() const;
    void tick();

    const Config* config_;
    const Stretch* stretch_;
    Overrides recorded_settings_;
    std::size_t next_edit_ = 0;
    unsigned revision_;
    TapePlayer player_;
    FixedStep clock_;
    Game game_;
};

} // namespace hooke
