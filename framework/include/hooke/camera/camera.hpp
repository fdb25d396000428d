#pragma once

#include <hooke/camera/camera_report.hpp>
#include <hooke/camera/camera_settings.hpp>
#include <hooke/camera/rail.hpp>
#include <hooke/camera/shot.hpp>

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// One nudge of a camera in free look.
struct FreeLook {
    Vec2 pan{};        ///< Screen pixels.
    float turn = 0.0F; ///< Degrees clockwise.
    float zoom = 1.0F; ///< Multiplies the zoom.
};

/// A camera on springs. It frames its targets, obeys zones, rails and shots, and never shows what is behind a wall.
///
/// What it is told takes effect in the next tick. A call with a bad argument throws `Error`, and changes nothing.
class Camera {
public:
    /// A camera that keeps to `walls`, which may be null. Until it has a target, the origin is at its top left.
    explicit Camera(const CameraSettings& settings = {}, std::shared_ptr<const Walls> walls = {});
    Camera(Camera&& other) noexcept;
    Camera& operator=(Camera&& other) noexcept;
    ~Camera();

    /// Replaces the settings, without a jump. Zones and shots stay on top of them.
    void set_settings(const CameraSettings& settings);
    /// Changes the settings that are named, and keeps the rest.
    void change_settings(const Overrides& changes);
    /// The settings in effect, with those of zones and the live shot.
    const CameraSettings& settings() const;
    /// Gives the camera a part of the screen, in shares from 0 to 1. Its view is that share of `[view]`.
    void set_viewport(const Rect& viewport);
    /// Its part of the screen: at first, all of it.
    const Rect& viewport() const;

    /// Follows this target alone. The camera cuts to its first target, and blends to later ones.
    TargetId follow(TargetSource source);
    /// Adds a target to the group. The view centres on their weighted middle, and zooms out to hold each `radius`.
    TargetId add_target(TargetSource source, float weight = 1.0F, float radius = 0.0F);
    /// Takes a target out of the group. With none left, the view holds still.
    void remove_target(TargetId target);

    /// Turns the view by `degrees`, on top of `camera.angle`.
    void set_angle(float degrees);
    /// Multiplies `camera.zoom` by `factor`.
    void set_zoom(float factor);
    /// Leads the view the way that a stick points in the world, up to length 1, until called again.
    void aim(Vec2 stick);
    /// Leads the view towards a world point, such as the cursor's, until this or `aim` is called again.
    void aim_at(Vec2 point);
    /// Looks up (-1) or down (1) once that has been held for a moment, until called with 0.
    void peek(float amount);
    /// Detaches the view from its target, if it is not yet, and moves it within the walls.
    void free_look(const FreeLook& nudge);
    /// Ends free look. The view springs back.
    void end_free_look();
    /// Adds trauma, 0 to 1. The view shakes by its square, and it wears off.
    void shake(float trauma);
    /// Knocks the view by about `offset` world pixels, from where it springs back.
    void kick(Vec2 offset);
    /// Makes the next tick jump to where the view belongs, with no speed, look-ahead or blend left over.
    void cut();

    /// Adds a shot, or replaces the one with its id.
    void add_shot(Shot shot);
    /// Switches a shot on or off.
    void set_shot_active(std::string_view id, bool active);
    /// Takes a shot away.
    void remove_shot(std::string_view id);
    /// Adds a zone.
    void add_zone(Zone zone);
    /// Adds a rail. The reference lasts as long as the camera.
    Rail& add_rail(RailDef rail);
    /// The first rail with this name.
    Rail& rail(std::string_view name);
    /// Adds an attractor.
    void add_attractor(const Attractor& attractor);
    /// Removes every zone, rail and attractor, as before another level. A rail that is kept no longer has effect.
    void clear_stage();
    /// Adds a rule of the game's own. Rules run in order, after rails and attractors. One must not call the camera.
    void add_rule(FramingRule rule);
    /// Asks `rule`, in each tick with a target, where to keep the view while no zone confines it. An empty one ends
    /// that.
    void confine(ConfinementRule rule);

    /// Says how fast the world's time runs, from 0.01 to 8. Following and scrolls keep to it; blends and shake do not.
    void set_time_scale(float scale);
    /// Advances by `dt` seconds. While the world is paused, following stands still, but blends and springs run on.
    void tick(float dt, bool world_paused = false);
    /// The view at `alpha` between the last two ticks, 0 to 1. With `view.pixel_art`, it lies on whole pixels.
    View view(float alpha = 1.0F) const;
    /// Appends world triangles, three points each, that cover all of `view(alpha)` that lies behind a wall.
    void mask(float alpha, std::vector<Vec2>& triangles) const;
    /// The same with a soft edge, and with rooms that fade in and out. `walls.mask_color` is their colour.
    void soft_mask(float alpha, std::vector<MaskVertex>& triangles) const;

    /// The views that are planned for the next 0.77 s. There are none while no wall is near.
    std::vector<View> plan() const;
    /// What the last tick did.
    CameraReport report() const;
    /// What overrides a setting now, such as `zone "cave"` or `shot "boss"`; empty if nothing does.
    std::string overrider_of(std::string_view setting) const;
    /// Every zone, in the order of adding.
    const std::deque<Zone>& zones() const;
    /// The indices in `zones` of those that apply now, the topmost last.
    std::span<const std::size_t> active_zones() const;
    /// Every rail.
    const std::deque<Rail>& rails() const;
    /// Every attractor.
    std::span<const Attractor> attractors() const;

private:
    struct Pipeline;
    std::unique_ptr<Pipeline> pipeline_;
};

} // namespace hooke
