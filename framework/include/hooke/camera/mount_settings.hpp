#pragma once

#include <hooke/camera/spring.hpp>
#include <hooke/core/color.hpp>
#include <hooke/core/fields.hpp>
#include <hooke/core/math.hpp>

#include <optional>

namespace hooke {

/// `[view]`: how much of the world the screen shows at zoom 1.
struct ViewSettings {
    /// What fills a window of another shape than the view's.
    enum class Fit { letterbox, expand };

    int width = 640;
    int height = 360;
    bool pixel_art = false; ///< Draw on whole pixels, and never pull in.
    Fit fit = Fit::letterbox;

    /// Width and height.
    Vec2 size() const { return {static_cast<float>(width), static_cast<float>(height)}; }
    /// Declares the section.
    void declare(Fields& fields);
};

/// `[hard_zone]`: the part of the screen that the target never leaves, unless a wall says so.
struct HardZoneSettings {
    float width = 0.8F;  ///< Share of the screen.
    float height = 0.8F; ///< Share of the screen.
};

/// `[shake]`: what trauma and kicks do.
struct ShakeSettings {
    float scale = 1.0F;      ///< Multiplies all shake and kicks; 0 turns them off.
    float distance = 12.0F;  ///< Screen pixels at full trauma.
    float angle = 1.5F;      ///< Degrees at full trauma.
    float frequency = 14.0F; ///< Jolts a second.
    float decay = 1.4F;      ///< Trauma lost a second.
    int seed = 1;
};

/// `[walls]`: how the view keeps to the walls.
struct WallSettings {
    bool enabled = true;
    float margin = 0.0F;      ///< World pixels kept between the view and a wall.
    float give = 1.0F;        ///< How readily a jutting corner may pass under the mask. At 0 the view pulls in instead.
    float max_pull_in = 1.5F; ///< The most that walls may multiply the zoom by.
    float pull_in_speed = 9.0F;  ///< Per second: how briskly the view shrinks ahead of a tight place.
    float ease_out_speed = 4.0F; ///< Per second: how briskly it grows again.
    float braking = 2000.0F;     ///< How briskly the view stops for a wall and leaves it, at any scale.
    bool mask = true;            ///< Cover what lies behind walls.
    Color mask_color = Color::rgb(0x000000);
    float mask_softness = 0.03F; ///< The width of its edge, as a share of the view's shorter side.
};

/// All that a `Mount` can be told. Any of it may change from one tick to the next.
struct MountSettings {
    ViewSettings view{};
    Spring spring{};                           ///< Moves the view.
    std::optional<float> vertical_stiffness{}; ///< Up and down the screen. Empty means as `spring`.
    std::optional<float> vertical_damping{};   ///< Empty keeps the damping ratio of `spring`.
    Spring zoom_spring{.stiffness = 30.0F};    ///< Acts on the logarithm of the zoom.
    Spring angle_spring{.stiffness = 40.0F};   ///< Turns the view by the shorter arc.
    float zoom = 1.0F;                         ///< `camera.zoom`. It multiplies the zoom of the `Aim`.
    HardZoneSettings hard_zone{};
    ShakeSettings shake{};
    WallSettings walls{};

    /// The spring that acts up and down the screen.
    Spring vertical_spring() const;
    /// Declares `[view]`, `[camera]`, `[hard_zone]`, `[shake]` and `[walls]`.
    void declare(Fields& fields);
};

} // namespace hooke
