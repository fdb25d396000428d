#pragma once

#include <hooke/camera/framing.hpp>
#include <hooke/core/outline.hpp>
#include <hooke/core/setting.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace hooke {

class Walls;

/// How a blend is paced.
enum class Curve {
    smooth,   ///< Slow at both ends.
    linear,   ///< Even.
    ease_in,  ///< Slow at the start.
    ease_out, ///< Slow at the end.
    cut,      ///< No blend: the next frame is there.
};

/// Another way to look, which a game switches on and off. Of the active shots, that of the highest priority is live.
///
///     camera().add_shot({.id = "gate", .pose = hooke::Pose{.position = gate, .zoom = 2}, .blend_time = 1.5F});
struct Shot {
    std::string id{};
    int priority = 0; ///< Among equals, the one activated last wins.
    bool active = true;
    std::optional<Pose> pose{}; ///< Where to look. Without one, the shot follows the target.
    Overrides settings{};       ///< Laid over the camera's and the zones'. Any but those of `[view]`.
    FramingRule rule{};         ///< Has the last word while the shot is live, for a shot that moves.
    float blend_time = 0.8F;    ///< Seconds into this shot, and from it back to plain following.
    Curve curve = Curve::smooth;
};

/// An area that changes the camera while the target is inside it.
struct Zone {
    std::string name{};
    Outline area{};
    Overrides settings{};    ///< Any but those of `[view]`.
    int priority = 0;        ///< Where zones overlap, all apply, the highest on top; among equals, the last entered.
    float blend_time = 0.8F; ///< Seconds in, and out again.
    bool confine = false;    ///< Keeps the view inside the area, as in a room.
};

/// Further walls for one camera, such as those of the room that its target is in.
struct Confinement {
    std::shared_ptr<const Walls> walls{}; ///< Null for none.
    float slide_time = 0.8F;              ///< Seconds that the view takes to get there from other walls. Zero cuts.
};

/// Says where a camera is confined, given its heaviest target.
using ConfinementRule = std::function<Confinement(const Target& leader)>;

} // namespace hooke
