#pragma once

#include <hooke/camera/framing.hpp>
#include <hooke/core/outline.hpp>

#include <string>

namespace hooke {

/// What a `Rail` is made from.
struct RailDef {
    std::string name{};
    Outline path{};       ///< A polygon makes a loop.
    float range = 200.0F; ///< A target this near holds the view on the rail, or sets off its scroll.
    float speed = 0.0F;   ///< Pixels a second. Above zero, the view scrolls along it, whatever the target does.
    bool manual = false;  ///< The scroll waits for `Rail::start`, not for the target to come near its first point.
};

/// A line that the view's centre keeps to: at the target's nearest point, or scrolling at a set speed.
///
/// No camera setting changes how a scroll advances, so gameplay may read it.
class Rail {
public:
    /// Throws `Error` for a path without length, or a range or speed that is negative or not finite.
    explicit Rail(RailDef def);

    /// Scrolls on from where it is. Throws `Error` if the rail has no speed.
    void start();
    /// Holds a running scroll where it is, until `start`.
    void stop();
    /// Goes back to the first point, lets go of the view, and waits to start again.
    void reset();

    /// Whether a scroll has the view, moving or stopped.
    bool scrolling() const { return state_ == State::moving || state_ == State::stopped; }
    /// Whether the scroll has reached the end, where it lets go of the view. A loop never does.
    bool finished() const { return state_ == State::finished; }
    /// How far the scroll has come, in pixels.
    float distance() const { return static_cast<float>(distance_); }
    /// The point that the scroll has reached.
    Vec2 position() const { return def_.path.point_at(distance()); }
    /// What it was made from.
    const RailDef& def() const { return def_; }

    /// Moves the scroll on by `dt` seconds, or starts it if `target` has come near. A camera calls this for its rails.
    void advance(std::optional<Vec2> target, float dt);
    /// How far `target` is from a rail that it could ride; nothing if it is too far, or the rail is a scroll.
    std::optional<float> gap_to(Vec2 target) const;
    /// Puts the view on the rail. Beyond `range`, the hold on a ridden rail fades over half as far again.
    void frame(Framing& framing) const;

private:
    enum class State { waiting, moving, stopped, finished };

    RailDef def_;
    Rect reach_;
    float length_;
    State state_ = State::waiting;
    double distance_ = 0.0;
};

} // namespace hooke
