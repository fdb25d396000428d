#pragma once

#include <optional>
#include <vector>

namespace hooke {

/// One shake of a pad.
struct RumbleEffect {
    float strength = 0.5F;     ///< 0 to 1.
    float seconds = 0.15F;     ///< In ticks of the game, whatever a scene's own time does.
    float sharpness = 0.5F;    ///< From 0, a thud of the heavy motor alone, to 1, a buzz of the light one.
    std::optional<int> player; ///< Whose pad, from 0. Empty for everyone's.
};

/// The speeds of a pad's two motors, from 0 to 1.
struct Motors {
    float heavy = 0.0F; ///< The low rumble.
    float light = 0.0F; ///< The high buzz.

    bool operator==(const Motors&) const = default;
};

/// The rumble that a game has asked for. It needs no pad, so a test can read it.
class Rumble {
public:
    /// For a game with this many players.
    explicit Rumble(int players = 1);

    /// Starts an effect. Of those that overlap, each motor follows the strongest. Throws `Error` for a bad value.
    void play(const RumbleEffect& effect = {});
    /// Ends every effect.
    void stop() { running_.clear(); }
    /// What a player's pad is to do now, before the player's own `input.rumble` scales it.
    Motors motors(int player = 0) const;

    /// Lets time pass. The game calls it as each tick starts.
    void advance(float dt);
    /// The seconds that have passed.
    double time() const { return time_; }

private:
    std::vector<RumbleEffect> running_; // each with the seconds that it has left
    double time_ = 0.0;
    int players_;
};

} // namespace hooke
