#pragma once

#include <hooke/physics/joint.hpp>
#include <hooke/scene/entity.hpp>

#include <optional>
#include <utility>

namespace hooke {

class World;

/// A handle to what `Scene::join` made. The joint ends with either of its entities, and not with the handle.
///
/// Once it has gone, `alive` and `destroy` still work, and the rest throws `Error`.
class Joint {
public:
    /// A handle to nothing.
    Joint() = default;

    /// Whether it is there.
    bool alive() const;
    /// Parts the two at once.
    void destroy() const;
    /// A hinge's degrees or a slider's px from where it was made, or the px between the ends of a rope or a spring.
    float position() const;
    /// Drives a hinge or a slider.
    void set_motor(const Motor& motor) const;
    /// Lets a hinge or a slider run free.
    void release_motor() const;
    /// Changes the length of a rope or a spring, in px.
    void set_length(float length) const;

private:
    friend class Scene;

    Joint(Entity entity, JointId id) : entity_{std::move(entity)}, id_{id} {}

    World& world() const;

    Entity entity_;
    JointId id_{};
};

} // namespace hooke
