#pragma once

#include "physics/bodies.hpp"

#include <hooke/physics/contact.hpp>

namespace hooke::physics {

/// Finds the dynamic bodies that a kinematic one is about to push into something that cannot give way.
///
/// Box2D would force them through it. Instead the kinematic body passes through them, until the two have parted.
class Crushes {
public:
    explicit Crushes(Bodies& bodies) : bodies_{bodies} {}

    /// Forgets the crushes that have been reported.
    void clear() { begun_.clear(); }
    /// Call before Box2D advances by `dt` seconds, once the velocities are set.
    void foresee(float dt);

    /// In each, `first` is the body that was crushed.
    std::span<const Contact> begun() const { return begun_; }

private:
    void press(const Record& pusher, Record& body, float dt);

    Bodies& bodies_;
    std::vector<Record*> near_;
    std::vector<Contact> begun_;
};

} // namespace hooke::physics
