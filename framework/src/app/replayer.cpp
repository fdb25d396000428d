#include "app/replayer.hpp"

#include <hooke/core/clock.hpp>
#include <hooke/core/error.hpp>

#include <algorithm>

namespace hooke {

// A level that was edited during the recording is listed twice, and its later form will not do for its first.
bool Replayer::admits(std::uint64_t level_hash) {
    const auto& levels = replay_->levels;
    const auto found = std::ranges::find(levels, level_hash, &Replay::LevelHash::hash);
    const auto is_passed_over = [&](const Replay::LevelHash& earlier) {
        return earlier.name == found->name && !levels_seen_.contains(earlier.hash);
    };
    if (found == levels.end() || std::any_of(levels.begin(), found, is_passed_over)) {
        return false;
    }
    levels_seen_.insert(level_hash);
    return true;
}

void Replayer::check(const StateHash& state, bool ended) {
    const auto& checks = replay_->checks;
    if (next_check_ == checks.size()) {
        return;
    }
    const Replay::Check& recorded = checks[next_check_];
    const bool due = recorded.tick == player_.tick();
    if (due && state.matches(recorded.state)) {
        ++next_check_;
        return;
    }
    if (!due && !ended) {
        return;
    }
    const std::size_t last_good = next_check_ > 0 ? checks[next_check_ - 1].tick : 0;
    const auto clock = [this](std::size_t tick) { return clock_text(static_cast<double>(tick) / replay_->tick_rate); };
    const char* difference =
        state.exact == recorded.state.exact ? "something is in another place" : "other things happen";
    next_check_ = checks.size();
    throw Error{
        "{}: the replay stops matching the game between {} and {} (ticks {} to {}): {}. The game's code or files "
        "have changed, this platform rounds differently, or it depends on something that no replay holds; record it "
        "again, or remove its \"check\" lines to play it unchecked",
        replay_->name,
        clock(last_good),
        clock(player_.tick()),
        last_good,
        player_.tick(),
        due ? difference : "the game ends too soon"};
}

} // namespace hooke
