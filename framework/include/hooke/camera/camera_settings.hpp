#pragma once

#include <hooke/camera/look_ahead.hpp>
#include <hooke/camera/mount_settings.hpp>

namespace hooke {

/// `[dead_zone]`: the window in which the target moves without moving the view.
struct DeadZoneSettings {
    float width = 24.0F;        ///< World pixels.
    float height = 40.0F;       ///< World pixels.
    bool platform_snap = false; ///< Hold the height through a jump, and centre on landing.
    float jump_room = 0.3F;     ///< Share of the view's height.
    float fall_look = 0.3F;     ///< Seconds.
};

/// `[heading]`: how the view answers to the way that the target faces.
struct HeadingSettings {
    bool follow = false; ///< Turn with the target.
    Vec2 offset{};       ///< World pixels in the target's own frame: x is ahead of it, y to its right.
};

/// `[speed]`: how the view opens up as the target speeds up.
struct SpeedSettings {
    float full = 400.0F; ///< Pixels a second at which `zoom` and `lead` apply in full.
    float zoom = 1.0F;   ///< Multiplies the zoom.
    float lead = 0.0F;   ///< World pixels added to the look-ahead.
};

/// `[aim]`: what `Camera::aim`, `aim_at` and `peek` do.
struct AimSettings {
    float distance = 80.0F;       ///< World pixels.
    float share = 0.3F;           ///< Of the way to the point aimed at.
    float peek_distance = 100.0F; ///< World pixels.
    float peek_delay = 0.35F;     ///< Seconds.
};

/// `[director]`: groups, zones and free look.
struct DirectorSettings {
    float blend_time = 0.6F;   ///< Seconds, for changes that bring no time of their own.
    float zone_margin = 16.0F; ///< World pixels.
    float min_zoom = 0.25F;    ///< For groups and free look.
    float max_zoom = 4.0F;     ///< For free look.
};

/// All that a `Camera` can be told. Any of it may change while it runs.
struct CameraSettings : MountSettings {
    float angle = 0.0F; ///< `camera.angle`, in degrees.
    Vec2 offset{};      ///< World pixels from the target to the view's centre, along the screen's axes.
    DeadZoneSettings dead_zone{};
    LookAheadSettings look_ahead{};
    HeadingSettings heading{};
    SpeedSettings speed{};
    AimSettings aim{};
    DirectorSettings director{};

    /// Declares every section of the camera.
    void declare(Fields& fields);
};

} // namespace hooke
