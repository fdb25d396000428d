#pragma once

#include "platformer/hero/hero.hpp"
#include "platformer/works/blocks.hpp"

#include <string_view>

namespace coil::works {

/// The hero as the chapter has it: with hearts, and with what it has been given.
class Player {
public:
    Player(hooke::Scene& scene, Progress& progress, hooke::Vec2 feet);

    void update(float dt);
    /// Takes a heart and throws the hero away from `source`, unless it has only just been hit.
    void harm(hooke::Vec2 source);
    /// Gives back hearts.
    void heal(int hearts);
    /// Hands over the `wrench`, the `heels` or a `heart`.
    void give(std::string_view gift);

    Hero& hero() { return hero_; }
    const Hero& hero() const { return hero_; }
    hooke::Vec2 feet() const { return hero_.body().position(); }
    hooke::Vec2 middle() const { return hero_.body().bounds().center(); }
    int hearts() const { return hearts_; }
    int full_hearts() const;
    /// Whether it has lost its last heart, and the screen has gone dark.
    bool is_spent() const { return hearts_ == 0 && hero_.blackout() >= 1.0F; }

private:
    void equip(std::string_view gift);
    void shine(float dt);
    void lose_heart();
    bool is_on_firm_ground() const;

    hooke::Scene& scene_;
    Progress& progress_;
    Hero hero_;
    Blocks blocks_{scene_, progress_};
    hooke::Vec2 firm_ground_; // where it comes back to from spikes
    int hearts_ = full_hearts();
    float glow_ = 0.0F;
};

} // namespace coil::works
