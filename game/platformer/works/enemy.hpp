#pragma once

#include "platformer/works/chapter.hpp"
#include "platformer/works/wrench.hpp"

namespace coil::works {

/// How an enemy meets others: the hero and its own kind pass through it.
inline constexpr hooke::Collision enemy_collision{.friction = 0, .groups = enemy_group, .ignores = enemy_group};

/// What the chapter's enemies have in common: they hurt to touch, flinch when struck, and burst.
class Enemy : public Strikable {
public:
    Enemy(hooke::Entity self, const Chapter& chapter, int health);

    void strike(float way) override;
    void hash_state(hooke::StateHash& state) const override { state.add(health_); }
    int health() const { return health_; }

protected:
    /// Called as its last hit point goes. It bursts, and may leave some oil.
    virtual void die();

    Player& player() const { return chapter_.player; }
    const Chapter& chapter() const { return chapter_; }
    /// From its position to the hero's feet.
    hooke::Vec2 to_hero() const { return player().feet() - entity().position(); }
    /// Left (-1) or right (1).
    float way_to_hero() const { return to_hero().x < 0.0F ? -1.0F : 1.0F; }
    /// Whether the hero is in play, in its room and within `range`.
    bool is_near_hero(float range) const;
    /// The same, with nothing between them.
    bool sees_hero(float range) const;
    /// Whether a wall or a ledge is just ahead.
    bool is_stopped(float way) const;
    bool touches_hero() const { return entity().touching(player().hero().body()); }
    /// Harms the hero if they touch.
    void sting() const;
    /// Plays one of the chapter's sounds, from where it is.
    void sound(std::string_view name) const;

private:
    Chapter chapter_;
    int health_;
};

} // namespace coil::works
