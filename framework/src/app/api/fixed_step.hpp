#pragma once

#include <cstdint>
#include <limits>

namespace hooke {

/// Cuts the time between frames into equal ticks. The simulation runs up to one tick ahead of the frame drawn.
class FixedStep {
public:
    /// `rate` is in ticks a second. After a stall, time that would need more than `most_ticks` is dropped.
    explicit FixedStep(int rate, int most_ticks = std::numeric_limits<int>::max())
        : rate_{rate}, most_ticks_{most_ticks} {}

    /// Moves on by `seconds`, and returns the number of ticks to run before drawing.
    int advance(double seconds);

    /// Seconds in a tick.
    float dt() const { return 1.0F / static_cast<float>(rate_); }
    /// Where the frame lies between the tick before last (0) and the last (1).
    float alpha() const;
    /// Ticks handed out so far.
    std::int64_t ticks() const { return ticks_; }
    /// The frame's time in seconds.
    double time() const { return (static_cast<double>(ticks_) - lead_) / rate_; }

private:
    int rate_;
    int most_ticks_;
    std::int64_t ticks_ = 0;
    double lead_ = 0.0; // ticks by which the simulation is ahead of the frame
};

} // namespace hooke
