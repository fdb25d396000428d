#pragma once

#include <optional>
#include <vector>

namespace dustline {

/// Times one car's laps. It adds up the road driven, less the road reversed, so only a whole lap counts as one.
class LapCounter {
public:
    /// Starts `distance` round a lap of `length`, near the line.
    LapCounter(float length, float distance);

    /// Notes that the car is `distance` round the lap at `clock` seconds. Returns the time of a lap that this ends.
    std::optional<float> update(float distance, float clock);

    /// Pixels driven since the line. It is below zero on the grid.
    float progress() const { return progress_; }
    /// The time of each lap that is done.
    const std::vector<float>& times() const { return times_; }
    int done() const { return static_cast<int>(times_.size()); }
    /// When the lap in hand began.
    float lap_start() const { return lap_start_; }
    /// Whether the car has gone back some way, and has not turned round yet.
    bool wrong_way() const;

private:
    float length_;
    float progress_;
    float reversed_ = 0.0F; // px
    float clock_ = 0.0F;
    float lap_start_ = 0.0F;
    std::vector<float> times_;
};

} // namespace dustline
