#include "app/pacer.hpp"

#include <cmath>
#include <thread>
#include <utility>

namespace hooke {

double Pacer::wait(double rate, bool synced) {
    const double period = 1.0 / rate;
    const double shortest = synced ? 0.9 * period : period - unspent_; // oversleeping would miss the display's beat
    std::this_thread::sleep_until(last_ + std::chrono::duration<double>{shortest});

    const Clock::time_point before = std::exchange(last_, Clock::now());
    unspent_ += std::chrono::duration<double>{last_ - before}.count();

    // Frames are shown at even steps however unevenly they are measured, so hand out even steps while they add up.
    const bool on_the_beat = std::abs(unspent_ - period) < 0.08 * period;
    const double seconds = on_the_beat ? period : unspent_;
    unspent_ -= seconds;
    return seconds;
}

} // namespace hooke
