#pragma once

#include <hooke/camera/camera_settings.hpp>
#include <hooke/camera/framing.hpp>

#include <optional>

namespace hooke {

/// What the game has asked of a camera, besides its target.
struct Cues {
    float angle = 0.0F;
    float zoom = 1.0F;
    Vec2 aim_stick{};
    std::optional<Vec2> aim_point{};
    float peek = 0.0F;
};

/// Frames one target: dead zone, platform snapping, heading, speed, look-ahead, aim and peek.
class Follower {
public:
    /// Starts with the dead zone centred on `position`, and no look-ahead.
    explicit Follower(Vec2 position = {}) : focus_{position} {}

    /// Advances by `dt` seconds. `shown` is the camera's present view, along whose axes the dead zone lies.
    Framing step(const CameraSettings& settings, const Target& target, const Cues& cues, const View& shown, float dt);

    /// The centre of the dead zone.
    Vec2 focus() const { return focus_; }
    /// What the look-ahead did in the last step.
    const LookAheadReport& look_ahead() const { return report_; }

private:
    Vec2 focus_;
    LookAhead look_ahead_;
    LookAheadReport report_;
    float fallen_ = 0.0F;     // px by which this fall has dragged the dead zone down
    float peeked_for_ = 0.0F; // seconds
};

} // namespace hooke
