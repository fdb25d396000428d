#pragma once

#include <hooke/camera/framing.hpp>
#include <hooke/camera/shot.hpp>

#include <glm/vec4.hpp>

#include <optional>

namespace hooke {

/// How to get from one way of framing to the next.
struct Transition {
    float seconds = 0.0F;
    Curve curve = Curve::smooth;
    bool off_target = false; ///< The target may be off screen on the way.
    bool secondary = false;  ///< It keeps to the time of a blend that is under way.
};

/// Hides a jump in the framing: it keeps the gap between old and new, and closes that along a curve.
///
/// So only the new framing is ever evaluated, and one blend can take over from another at the same place and speed.
class ShotBlend {
public:
    /// Advances by `dt` seconds, and adds the gap to `framing`. A `transition` says that `framing` has just jumped.
    void apply(Framing& framing, const std::optional<Transition>& transition, float dt);

    /// Whether a gap is still closing.
    bool running() const { return elapsed_ < transition_.seconds; }

private:
    using Coordinates = glm::vec4; // x, y, degrees, logarithm of the zoom

    void start(Transition transition, Coordinates gap);
    Coordinates gap() const;
    Coordinates gap_velocity() const;

    Transition transition_;
    float elapsed_ = 0.0F;
    Coordinates first_gap_{};
    Coordinates first_velocity_{};
    std::optional<Coordinates> last_; // the last result
    Coordinates velocity_{};          // of the result
};

} // namespace hooke
