#pragma once

#include "platformer/hero/hero.hpp"
#include "platformer/works/blocks.hpp"

#include <hooke/scene/behaviour.hpp>

#include <set>

namespace coil::works {

/// Something that answers to the wrench.
class Strikable : public hooke::Behaviour {
public:
    using Behaviour::Behaviour;

    /// Takes a blow that is going left (-1) or right (1).
    virtual void strike(float way) = 0;
};

/// The hero's weapon, which is attached to it. The sprite's frames time a blow, and its slice `hit` is the reach.
class Wrench : public hooke::Behaviour {
public:
    Wrench(hooke::Entity self, const Hero& hero, Blocks& blocks);

    void update(float dt) override;

private:
    void swing();
    void land_blows(const hooke::Rect& reach);

    const Hero& hero_;
    Blocks& blocks_;
    std::set<hooke::Entity> struck_; // in this swing
    bool swinging_ = false;
    bool biting_ = false;
    float wish_ = 0.0F; // seconds for which a press waits for the last swing to end
};

} // namespace coil::works
