#include "app/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

namespace hooke {

double FrameSmoother::smooth(double measured, double period) {
    constexpr double most_jitter = 0.4; // periods
    constexpr double repayment = 0.05;  // of what is owed, each frame
    const double refreshes = std::max(std::round(measured / period), 1.0);
    const double jitter = measured - refreshes * period;
    if (std::abs(jitter) > most_jitter * period) {
        return measured;
    }
    owed_ += jitter;
    const double repaid = repayment * owed_;
    owed_ -= repaid;
    return refreshes * period + repaid;
}

double Pacer::wait(double rate, bool synced) {
    const double period = 1.0 / rate;
    const double shortest = synced ? 0.9 * period : period - overslept_; // oversleeping would miss the display's beat
    std::this_thread::sleep_until(last_ + std::chrono::duration<double>{shortest});

    const Clock::time_point before = std::exchange(last_, Clock::now());
    const double measured = std::chrono::duration<double>{last_ - before}.count();
    overslept_ = std::min(measured - shortest, 0.1 * period);
    return smoother_.smooth(measured, period);
}

} // namespace hooke
