#pragma once

namespace hooke {

/// How a tween is paced. `in` shapes its start, and `out` its end.
///
/// From gentle to sharp they are sine, quad, cubic and expo. Back overshoots, elastic rings, and bounce rebounds.
enum class Ease {
    linear,
    in_sine,
    out_sine,
    in_out_sine,
    in_quad,
    out_quad,
    in_out_quad,
    in_cubic,
    out_cubic,
    in_out_cubic,
    in_expo,
    out_expo,
    in_out_expo,
    in_back,
    out_back,
    in_out_back,
    in_elastic,
    out_elastic,
    in_out_elastic,
    in_bounce,
    out_bounce,
    in_out_bounce,
};

/// The share of the way that is done when `time`, from 0 to 1, has passed. It is exactly 0 before, and 1 after.
float eased(Ease ease, float time);

} // namespace hooke
