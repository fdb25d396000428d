#pragma once

#include <hooke/camera/camera_settings.hpp>
#include <hooke/camera/framing.hpp>

#include <optional>

namespace hooke {

/// What the game has asked of a camera, besides its target.
struct CameraRequests {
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
    explicit Follower(Vec2 position = {}) : dead_zone_{.pose = {position}} {}

    /// Advances by `dt` seconds. The dead zone lies along the axes of `shown`, the camera's present view, or with
    /// platform snapping along gravity.
    Framing step(const CameraSettings& settings, const Target& target, const CameraRequests& requests,
                 const View& shown, float dt);

    /// The dead zone, as a rectangle in the world.
    const View& dead_zone() const { return dead_zone_; }
    /// What the look-ahead did in the last step.
    const LookAheadReport& look_ahead() const { return report_; }

private:
    View dead_zone_;
    LookAhead look_ahead_;
    LookAheadReport report_;
    float fallen_ = 0.0F;     // px by which this fall has dragged the dead zone down
    float peeked_for_ = 0.0F; // seconds
};

} // namespace hooke
