#pragma once

#include <hooke/camera/target.hpp>
#include <hooke/camera/view.hpp>
#include <hooke/core/fields.hpp>

namespace hooke {

/// `[look_ahead]`: how the view leads a moving target.
struct LookAheadSettings {
    bool enabled = true;
    float input_dead_zone = 0.2F; ///< Input up to this length counts as none.
    float full_speed = 160.0F;    ///< Pixels a second that count as full input, for a target that gives none.
    float distance = 56.0F;       ///< Pixels, at full input.
    float max_distance = 320.0F;  ///< Pixels.
    float blend_speed = 160.0F;   ///< Pixels a second.
    float recenter_speed = 60.0F; ///< Pixels a second.
    float recenter_delay = 0.8F;  ///< Seconds.
    bool horizontal_only = false; ///< Lead only across the screen.

    /// Declares the section.
    void declare(Fields& fields);

    bool operator==(const LookAheadSettings&) const = default;
};

/// What one step of a `LookAhead` worked out.
struct LookAheadReport {
    float raw_magnitude = 0.0F; ///< The input's length as given.
    float magnitude = 0.0F;     ///< What is left beyond the input dead zone, 0 to 1.
    Vec2 direction{};           ///< Of length 1, or zero without input.
    Vec2 wanted{};              ///< The offset that the input asks for.
    Vec2 offset{};              ///< The offset now, on its way to `wanted`.
    Pose pose{};                ///< The given pose, moved by `offset`.
    bool holding = false;       ///< The input is inside its dead zone.
    bool clamped = false;       ///< `max_distance` cut the offset short.
    bool disabled = false;      ///< It is switched off.
    bool recentered = false;    ///< The input was released, and the offset has come back to zero.
};

/// An offset that leads the view the way that a target is going.
class LookAhead {
public:
    /// Advances by `dt` seconds. Throws `Error` for bad settings, a bad pose, target or step, and then changes nothing.
    LookAheadReport step(const LookAheadSettings& settings, const Pose& pose, const Target& target, float dt);

private:
    LookAheadSettings validated_; // so that the same need not be checked in each step
    Vec2 offset_{};
    float released_for_ = 0.0F; // seconds
};

} // namespace hooke
