#pragma once

#include <hooke/core/setting.hpp>

namespace hooke {

/// `value` rounded to this many significant digits, as a person would write it.
float rounded_to_digits(float value, int digits);

/// How a slider spreads numbers along its length.
///
/// A range may be far wider than is useful, so it spans at most 30 times a typical value each way. A wide span is
/// logarithmic, but for an even part about zero.
class SliderScale {
public:
    /// The scale for a number that is usually about `typical`.
    SliderScale(const Range& range, float typical);

    /// Where `value` lies, from 0 to 1.
    float place_of(float value) const;
    /// The round number at `place`.
    float value_at(float place) const;

private:
    double curved(double value) const;

    float low_;
    float high_;
    double knee_; // the size at which the even part gives way to the logarithmic
};

} // namespace hooke
