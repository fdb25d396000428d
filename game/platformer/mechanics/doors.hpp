#pragma once

#include "platformer/hero/hero.hpp"

#include <hooke/scene/behaviour.hpp>

namespace coil {

/// A shutter that fills a `door` rectangle. It starts shut.
class Door : public hooke::Behaviour {
public:
    Door(const hooke::Entity& self, const hooke::Object& object);

    /// The door that `owner`'s object property names. Throws `Error`, with the line.
    static Door& named_by(const hooke::Scene& scene, const hooke::Object& owner, std::string_view property);

    /// Opens or shuts it, and with it the camera wall that is its `veil`.
    void set_open(bool open);
    void update(float dt) override;

private:
    const hooke::Object& object_;
    hooke::Rect frame_;
    hooke::Entity bar_; // the solid part, there while it is shut
    float lowered_ = 1.0F;
};

/// Adds the level's doors, and the levers that open them.
void add_doors(hooke::Scene& scene, const Hero& hero);

} // namespace coil
