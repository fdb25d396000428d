#pragma once

#include <hooke/core/outline.hpp>
#include <hooke/scene/entity.hpp>

namespace coil {

/// Steers a kinematic body back and forth along a path, slowing down to turn.
class Shuttle {
public:
    /// `speed` is the average, in px/s. It sets off `head_start` px along the path.
    Shuttle(hooke::Entity body, hooke::Outline path, float speed, float head_start = 0.0F);

    void update(float dt);
    const hooke::Entity& body() const { return body_; }

private:
    hooke::Vec2 place() const;

    hooke::Entity body_;
    hooke::Outline path_;
    float length_;
    float speed_;
    float travelled_; // px, there and back
};

} // namespace coil
