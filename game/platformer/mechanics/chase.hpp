#pragma once

#include "platformer/hero/hero.hpp"

#include <hooke/scene/behaviour.hpp>

#include <string>

namespace coil {

/// A wall of grinders that follows a rail, with the view, once the hero enters a `chase` rectangle.
class Chase : public hooke::Behaviour {
public:
    Chase(const hooke::Entity& self, Hero& hero);

    void update(float dt) override;
    void draw(hooke::Canvas& world) override;
    /// Takes the wall away, until the hero enters again.
    void reset();

private:
    void start();
    void stop();
    hooke::Vec2 middle() const;

    Hero& hero_;
    hooke::Outline rail_;
    hooke::Vec2 heading_;
    float speed_;
    std::string shot_;
    hooke::Entity wall_;    // there while the chase is on; its position is at its teeth
    float distance_ = 0.0F; // of the view's middle along the rail
    bool escaped_ = false;
};

} // namespace coil
