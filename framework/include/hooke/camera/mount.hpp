#pragma once

#include <hooke/camera/mount_settings.hpp>
#include <hooke/camera/view.hpp>
#include <hooke/camera/walls.hpp>

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace hooke {

/// What a `Mount` is asked for in one tick. Any of it may jump: the view pans there.
struct Aim {
    Pose pose{};       ///< Before look-ahead. Its zoom multiplies `camera.zoom`.
    Vec2 look_ahead{}; ///< Added to the position, as far as the walls leave room.
    /// The target: it stays on screen, and walls are seen from it. Leave it empty in free look, blends and fixed shots.
    std::optional<Vec2> anchor{};
    /// Without an anchor, where a blend is taking `pose`. Walls are seen from there, so those between do not hinder.
    std::optional<Vec2> destination{};
    std::span<const Vec2> companions{}; ///< The rest of the anchor's group, to be kept on screen too.
    bool regrouped = false;             ///< The companions are not those of the last tick, or have jumped.
    float min_zoom = 0.25F;             ///< The furthest that the view zooms out for them.
    Vec2 screen_share{1.0F};            ///< The viewport's share of `[view]`.
    /// Further walls for this camera alone. When they change, the view slides from one room to the next, unmasked.
    std::shared_ptr<const Walls> room{};
    float room_time = 0.8F; ///< Seconds for that slide.
    Vec2 to_middle{};       ///< From the anchor to the middle of its body, which also stays on screen in a slide.
};

/// A side of the screen.
enum class Side { left, right, top, bottom };

/// One ray that a `Mount` cast.
struct WallRay {
    Segment ray{};    ///< It ends at the wall, if it met one.
    bool hit = false; ///< Whether it met one.
};

/// What a `Mount` found in its last tick.
struct MountReport {
    Pose goal{};                    ///< What the springs pull towards.
    Pose free{};                    ///< Where they have taken the view, which knows of no wall.
    Vec2 anchor{};                  ///< Where walls are seen from: the nearest open point to the target.
    Vec2 look_ahead{};              ///< What the walls left of it.
    std::array<WallRay, 4> sides{}; ///< In the order of `Side`.
    WallRay ahead{};                ///< Along the look-ahead.
    std::array<bool, 4> contacts{}; ///< In the order of `Side`.
    float pull_in = 1.0F;           ///< What the walls multiply the zoom by.
    float trauma = 0.0F;            ///< 0 to 1.
    bool target_outside = false;    ///< The target has left the bounds, or is behind a wall.

    /// Whether that side of the view rests against a wall.
    bool touches(Side side) const { return contacts.at(static_cast<std::size_t>(side)); }
};

/// A corner of one of the mask's triangles.
struct MaskVertex {
    Vec2 position{};
    float opacity = 1.0F;
};

/// The back half of a camera: the springs, the wall planner, shake, and the mask.
class Mount {
public:
    /// A mount that keeps to `walls`, which may be null. Its first tick is a cut.
    explicit Mount(std::shared_ptr<const Walls> walls = {});
    Mount(Mount&& other) noexcept;
    Mount& operator=(Mount&& other) noexcept;
    ~Mount();

    /// Advances by `dt` seconds. Throws `Error` for a bad time step or aim, and then changes nothing.
    /// The settings are taken as they are: `validate` them when they change.
    void tick(const Aim& aim, const MountSettings& settings, float dt);
    /// Goes to `aim` at once, through any wall, and leaves no speed or interpolation behind.
    void cut(const Aim& aim, const MountSettings& settings);

    /// Adds trauma, 0 to 1. The view shakes by its square, and it wears off.
    void add_trauma(float trauma);
    /// Knocks the view by about `offset` world pixels, from where it springs back.
    void kick(Vec2 offset);
    /// Moves the springs and their goal to where the walls have put the view, and returns how far that is. An aim that
    /// is moved as far winds nothing up by pushing at a wall.
    Vec2 rebase();

    /// The view at `alpha` between the last two ticks, 0 to 1. It keeps to the walls too.
    View view(float alpha = 1.0F) const;
    /// Appends world triangles, three points each, that cover all of `view(alpha)` that lies behind a wall.
    void mask(float alpha, std::vector<Vec2>& triangles) const;
    /// The same with a soft edge, and with rooms that fade in and out.
    void soft_mask(float alpha, std::vector<MaskVertex>& triangles) const;
    /// The views that are planned for the next 0.77 s. There are none while no wall is near.
    std::vector<View> plan() const;
    /// The pose of the last tick, without shake.
    Pose steady_pose() const;
    /// What the last tick found.
    const MountReport& report() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace hooke
