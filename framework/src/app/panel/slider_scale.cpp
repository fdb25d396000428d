#include "app/panel/slider_scale.hpp"

#include <hooke/core/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hooke {

float rounded_to_digits(float value, int digits) {
    return static_cast<float>(parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value));
}

SliderScale::SliderScale(const Range& range, float typical) {
    constexpr float reach = 30.0F;
    const float widest = std::max({-range.min, range.max, 1.0e-6F});
    const float size = typical != 0.0F ? std::abs(typical) : std::max(widest / reach, 1.0F);
    high_ = std::clamp(size * reach, range.min, range.max);
    low_ = std::clamp(range.min > 0.0F ? size / reach : -size * reach, range.min, high_);
    if (low_ > 0.0F && high_ > 10.0F * low_) {
        knee_ = low_ / 100.0;
    } else {
        knee_ = widest > 5.0F * size ? size / 4.0 : 100.0 * widest;
    }
}

float SliderScale::place_of(float value) const {
    const double span = curved(high_) - curved(low_);
    return span > 0.0 ? static_cast<float>((curved(std::clamp(value, low_, high_)) - curved(low_)) / span) : 0.0F;
}

float SliderScale::value_at(float place) const {
    const double value = knee_ * std::sinh(std::lerp(curved(low_), curved(high_), double{place}));
    const int digits = high_ - low_ < 0.5F * std::abs(value) ? 6 : 3; // a narrow range far from zero needs more
    return std::clamp(rounded_to_digits(static_cast<float>(value), digits), low_, high_);
}

double SliderScale::curved(double value) const { return std::asinh(value / knee_); }

} // namespace hooke
