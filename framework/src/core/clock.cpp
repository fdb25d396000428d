#include <hooke/core/clock.hpp>

#include <hooke/core/error.hpp>

#include <cmath>

namespace hooke {

std::string clock_text(double seconds) {
    const double hundredths = std::round(std::abs(seconds) * 100.0);
    if (!std::isfinite(hundredths)) {
        throw Error{"a clock cannot show {} seconds; give it a finite time", seconds};
    }
    return fmt::format("{}{:.0f}:{:05.2f}", seconds < 0.0 && hundredths > 0.0 ? "-" : "",
                       std::floor(hundredths / 6000.0), std::fmod(hundredths, 6000.0) / 100.0);
}

} // namespace hooke
