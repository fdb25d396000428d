#pragma once

#include <array>

// Every constant of the walls. A length is in units of half the shorter side of the view that was asked for, a time is
// in seconds, and a weight is a cost a second, beside 1 for the view's squared distance from the spring's.
namespace hooke::tuning {

// Geometry.
inline constexpr float curve_tolerance = 0.002F; ///< A curve is cut into chords that stray from it by this much.
inline constexpr float eye_clearance = 0.004F;   ///< Between the eye and any wall.
inline constexpr float touching = 0.00005F;      ///< A view that reaches this far past a wall only touches it.
inline constexpr float whole_side = 0.999F;      ///< A wall across this share of the view spans it.
inline constexpr float contact_gap = 0.003F;     ///< A side this near to a wall rests on it.
inline constexpr float side_ray_reach = 0.1F;    ///< Of a contact ray, beyond the view's side.
inline constexpr float wall_shove_speed = 5.0F;  ///< A wall that comes at the view faster than this has switched.
inline constexpr float jump_speed = 60.0F;       ///< A target that is faster than this has jumped.

// The forecast.
/// The time from each knot of the plan to the next, in sixtieths of a second. The first knot is this tick.
inline constexpr std::array<float, 11> knot_gaps{1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8};
inline constexpr float speed_fade = 1.6F;   ///< The time constant with which each speed is expected to fade.
inline constexpr float top_forecast = 8.0F; ///< No speed is expected to stay above this.
inline constexpr float target_lead = 1.5F;  ///< Nor is the target's, above this many times the spring's view's.

// Calm.
inline constexpr float most_pull = 6.0F;        ///< The force at which the pull towards the spring's view levels off.
inline constexpr float rate = 5.0F;             ///< Per second: how briskly the view leaves the spring's, and returns.
inline constexpr float drag = 1.0F;             ///< 2 damps that critically.
inline constexpr float usual_braking = 2000.0F; ///< The `walls.braking` that gives that rate.
inline constexpr float top_acceleration = 28.0F;
inline constexpr float acceleration_weight = 1.0F; ///< On the square of any excess.
inline constexpr float top_speed = 4.3F;
inline constexpr float speed_weight = 250.0F;  ///< On the square of any excess.
inline constexpr float diagonal_share = 0.88F; ///< Of either limit, which each axis keeps however the other moves.
inline constexpr float stiff_top_speed = 7.0F; ///< The two limits where `walls.give` is 0.
inline constexpr float stiff_top_acceleration = 200.0F;

// Pulling in.
inline constexpr float pull_in_weight = 36.0F;        ///< On the share by which the view has shrunk,
inline constexpr float pull_in_square_weight = 10.0F; ///< on its square,
inline constexpr float zoom_drag = 150.0F;            ///< on its squared speed over the squared setting for that,
inline constexpr float zoom_inertia = 0.1F;           ///< and on its squared acceleration.
inline constexpr float zoom_recovery = 0.25F;         ///< Shares a second, when `walls.max_pull_in` is lowered.

// Keeping targets on screen.
inline constexpr float near_edge = 0.11F;          ///< Of the way from the middle of the screen to its edge.
inline constexpr float near_edge_weight = 6000.0F; ///< On the square of how much nearer to an edge the target is,
inline constexpr float near_edge_force = 300.0F;   ///< up to this force.
inline constexpr float off_center = 0.2F;
inline constexpr float off_center_weight = 6.0F;    ///< Likewise.
inline constexpr float off_screen_weight = 8000.0F; ///< On how far the target is off screen.
inline constexpr float companion_weight = 30.0F;    ///< On how far another of its group is: less than a whole wall's.

// Keeping out of walls.
inline constexpr float wall_slack = 0.5F;      ///< Walls further than this from the plan are left out of it,
inline constexpr float near_slack = 0.15F;     ///< or than this, at its first knot and for a corner.
inline constexpr float pressure = 6.0F;        ///< On how far the view reaches past a wall, times its length on screen.
inline constexpr float full_side_gain = 5.0F;  ///< A wall as long as the view's side pushes this many times more.
inline constexpr float clearing_weight = 3.0F; ///< On how far the view would have to move to be clear of a wall.
inline constexpr float stiff_weight = 1500.0F; ///< The same, where `walls.give` is 0.
inline constexpr float centering_weight = 15.0F; ///< On how much deeper it is in one of two opposite walls.
inline constexpr float adhesion = 30.0F; ///< On a gap to a whole wall, times how far the spring's view is beyond it,
inline constexpr float adhesion_reach = 0.01F; ///< while the gap is under this.
inline constexpr float rigid_gain = 4.0F;  ///< On the pressure of a wall that the last fit will not let the view cross.
inline constexpr float pin_room = 0.06F;   ///< A wall gives, if clearing it would put the target this near to an edge.
inline constexpr float pin_cost = 20.0F;   ///< Per length that clearing a wall takes the target nearer still.
inline constexpr float dodge_speed = 2.3F; ///< A stiff view rounds a corner at this many times the target's speed,
inline constexpr float dodge_weight = 100.0F; ///< with this weight on any way that would take more.
inline constexpr float urgency = 800.0F;      ///< What must hold weighs this many times more in this tick,
inline constexpr float urgency_time = 0.07F;  ///< which fades with this time constant.

// A running view goes over steps, or lets them give, rather than stop at each.
inline constexpr float heading_time = 0.35F;  ///< Its heading is its velocity, smoothed over this time.
inline constexpr float running_speed = 0.9F;  ///< At this speed it is running in full.
inline constexpr float running_relief = 0.8F; ///< The share of `clearing_weight` that then does not act along its way.
inline constexpr float giving_depth = 0.15F;  ///< A wall that it is this far past has given way,
inline constexpr float giving_share = 0.6F;   ///< unless it takes up this share of the view's side.

// Solving.
inline constexpr float foot = 0.001F;             ///< A cost that starts with a kink is rounded over this length,
inline constexpr float foot_growth = 0.03F;       ///< and this much more for each second ahead.
inline constexpr float size_foot = 0.0002F;       ///< The same for the cost of pulling in.
inline constexpr float at_rest = 0.0002F;         ///< A plan this near to the spring's view is the spring's view.
inline constexpr int most_steps = 24;             ///< Of Newton's method, in one tick.
inline constexpr float settling_inertia = 0.001F; ///< Keeps a plan without a past from being singular.
inline constexpr int settling_rounds = 8;         ///< Plans in a row, to find where the view rests after a cut.

// The last fit.
inline constexpr float snap = 2.0F * foot;   ///< An overhang up to this deep comes of rounding, and is always cleared.
inline constexpr float shrink_cost = 2.0F;   ///< Moving the corners in is this much dearer than sliding them,
inline constexpr float shrink_outlay = 0.1F; ///< and costs this much to begin.

// The hard zone takes back a target that it finds outside at these rates, per second.
inline constexpr float recovery_on_screen = 4.0F;
inline constexpr float recovery_off_screen = 1.0F;

// The mask.
inline constexpr float mask_fade_time = 0.3F;
inline constexpr float mask_bleed = 0.02F;     ///< Beyond the view, which may yet be rounded to whole pixels.
inline constexpr float mask_overlap = 0.0003F; ///< Between its opaque pieces, so that no crack shows.

} // namespace hooke::tuning
