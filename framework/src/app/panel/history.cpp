#include "app/panel/history.hpp"

#include <utility>

namespace hooke {
namespace {

constexpr std::size_t most_edits = 20'000; // minutes of dragging a slider

} // namespace

std::optional<Vec2> target_in(const SceneStack& scenes) {
    const std::optional<Target> target = scenes.size() > 0 ? scenes.base().camera().report().target : std::nullopt;
    return target ? std::optional{target->position} : std::nullopt;
}

History::History(Game& game) : game_{&game} { forget(); }

void History::note_changes() {
    const Context& context = game_->context();
    if (latest_origin_ != context.scenes.origin()) {
        forget();
    }
    if (std::exchange(revision_, context.config.revision()) == context.config.revision() || full()) {
        return;
    }
    const Overrides before = std::exchange(latest_settings_, game_->gameplay_settings());
    Overrides changed = latest_settings_;
    std::erase_if(changed, [&](const auto& setting) { return before.at(setting.first) == setting.second; });
    if (!changed.empty()) {
        past_.edits.push_back({past_.tape.ticks(), std::move(changed)});
    }
}

void History::note_tick() {
    if (!full()) {
        past_.tape.append(game_->context().input.frame_as_used());
    }
    if (marked_) {
        latest_origin_ = game_->context().scenes.origin();
    }
    note_changes();
}

bool History::full() const {
    const int most_ticks = most_minutes * 60 * game_->tick_rate();
    return std::cmp_greater_equal(past_.tape.ticks(), most_ticks) || past_.edits.size() >= most_edits;
}

void History::mark() {
    note_changes();
    marked_ = true;
    past_.first_tick = past_.tape.ticks();
}

Stretch History::cut() {
    note_changes();
    marked_ = false;
    past_.ending = full() ? std::nullopt : target_in(game_->context().scenes);
    return past_;
}

void History::forget() {
    const Context& context = game_->context();
    latest_origin_ = context.scenes.origin();
    latest_settings_ = game_->gameplay_settings();
    revision_ = context.config.revision();
    past_ = {
        .origin = latest_origin_, .settings = latest_settings_, .tape = Tape{context.input.bindings().action_names()}};
}

} // namespace hooke
