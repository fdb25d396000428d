#pragma once

#include <hooke/scene/behaviour.hpp>

namespace coil {

/// Steers a kinematic body back and forth along a path, slowing down to turn.
class Shuttle : public hooke::Behaviour {
public:
    /// `speed` is the average, in px/s. It sets off `head_start` px along the path.
    Shuttle(const hooke::Entity& self, hooke::Outline path, float speed, float head_start = 0.0F);

    void update(float dt) override;

private:
    hooke::Vec2 place() const;

    hooke::Outline path_;
    float length_;
    float speed_;
    float travelled_; // px, there and back
};

} // namespace coil
