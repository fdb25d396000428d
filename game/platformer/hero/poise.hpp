#pragma once

#include "platformer/hero/legs.hpp"

#include <hooke/scene/scene.hpp>

namespace coil {

/// How the hero's moves look and sound: clips, squash and stretch, dust. Only its facing affects play.
class Poise {
public:
    Poise(hooke::Scene& scene, hooke::Entity body) : scene_{scene}, body_{std::move(body)} {}

    /// Answers to a jump or a landing.
    void react(const Legs::Events& events);
    /// Shows running, standing, rising or falling, facing the way of `run`.
    void show_motion(float run, float speed, float dt);
    /// Draws the sprite out, tall if `amount` is positive and flat if not. It springs back.
    void stretch(float amount) { stretch_ = amount; }
    /// Left (-1) or right (1).
    float facing() const { return faces_left_ ? -1.0F : 1.0F; }
    /// Eases the sprite back into shape.
    void settle(float opacity, float dt);

private:
    hooke::Scene& scene_;
    hooke::Entity body_;
    float stretch_ = 0.0F;
    float sink_ = 0.0F;   // px; on a slope the box stands on its corner, and the feet should not hover
    float stride_ = 0.0F; // px since the last footstep
    bool faces_left_ = false;
};

} // namespace coil
