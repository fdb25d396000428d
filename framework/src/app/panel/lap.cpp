#include "app/panel/lap.hpp"

#include <hooke/core/error.hpp>

#include <utility>

namespace hooke {

Lap::Lap(Game& original, const Stretch& stretch)
    : config_{&original.context().config}, stretch_{&stretch}, recorded_settings_{stretch.settings},
      revision_{config_->revision()}, player_{stretch.tape, original.context().input.bindings().action_names()},
      clock_{frame_clock(original.tick_rate())}, game_{original, *stretch.origin, settings()} {}

bool Lap::wind(std::chrono::steady_clock::duration budget, int short_by) {
    const auto there = [&] { return player_.tick() + static_cast<std::size_t>(short_by) >= stretch_->first_tick; };
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (game_.running() && !there() && std::chrono::steady_clock::now() < deadline) {
        tick();
    }
    if (!game_.running()) {
        throw Error{"the game now ends before the stretch begins; record it again"};
    }
    return there();
}

float Lap::wound() const {
    return static_cast<float>(player_.tick() + 1) / static_cast<float>(stretch_->first_tick + 1);
}

void Lap::advance(double seconds) {
    for (int due = clock_.advance(seconds); due > 0 && !done(); --due) {
        tick();
    }
}

bool Lap::went_astray() { return done() && stretch_->ending && stretch_->ending != target_in(game_.context().scenes); }

Overrides Lap::settings() const {
    Overrides all = recorded_settings_;
    all.insert(config_->values().begin(), config_->values().end());
    return all;
}

void Lap::tick() {
    bool changed = std::exchange(revision_, config_->revision()) != config_->revision();
    const auto& edits = stretch_->edits;
    for (; next_edit_ < edits.size() && edits[next_edit_].tick == player_.tick(); ++next_edit_) {
        for (const auto& [name, value] : edits[next_edit_].settings) {
            recorded_settings_.insert_or_assign(name, value);
        }
        changed = true;
    }
    if (changed) {
        game_.context().config.pin(settings());
    }
    game_.tick(player_.next());
}

} // namespace hooke
