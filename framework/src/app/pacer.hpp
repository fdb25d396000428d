#pragma once

#include <chrono>

namespace hooke {

/// Evens out the time between frames. A display shows them at equal steps, however unevenly they are measured.
class FrameSmoother {
public:
    /// The seconds to move on by, for a frame that came `measured` seconds after the last. They add up to real time.
    /// `period` need only be near the display's, since systems round 59.94 Hz to 59 or 60.
    double smooth(double measured, double period);

private:
    double owed_ = 0.0; // seconds that have passed but are not yet handed out
};

/// Keeps frames in step with the real clock, by sleeping when nothing else has held them back.
class Pacer {
public:
    /// Sleeps until the next of `rate` frames a second is due, and returns the seconds since the last.
    /// `synced` says that the display is meant to do the waiting.
    double wait(double rate, bool synced);
    /// Forgets the time since the last `wait`, which was not the game's.
    void skip() { last_ = Clock::now(); }
    /// Seconds from its making to the end of the last `wait`.
    double now() const { return std::chrono::duration<double>{last_ - start_}.count(); }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    Clock::time_point last_ = start_;
    double overslept_ = 0.0; // seconds, to be taken off the next sleep
    FrameSmoother smoother_;
};

} // namespace hooke
