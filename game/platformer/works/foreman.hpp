#pragma once

#include "platformer/works/enemy.hpp"

#include <optional>

namespace coil::works {

/// The boss. He hammers and charges by turns, with a long warning of each, and can be hurt only as he recovers.
class Foreman : public Enemy {
public:
    static constexpr int full_health = 15;

    Foreman(hooke::Entity self, const Chapter& shared);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;
    void strike(float way) override;

    /// Whether the fight is on.
    bool fighting() const { return framing_.has_value(); }
    /// Whether his hatch is open.
    bool is_open() const { return state_ == State::open; }

private:
    enum class State { asleep, resting, walking, winding_up, charging, open, beaten };

    void die() override;
    void wake();
    void roar();
    void begin(State state, std::string_view clip, float seconds = 0.0F);
    void attack();
    void slam();
    void crash();
    void quake(hooke::Vec2 place);
    void lock_entrance(bool locked) const;
    bool is_furious() const { return health() <= full_health / 2; }

    hooke::Rect ring_;
    std::optional<hooke::TargetId> framing_;
    State state_ = State::asleep;
    float left_ = 0.0F; // seconds of this state
    float way_ = -1.0F;
    float bar_ = 0.0F; // the health that the bar shows
    int attacks_ = 0;
    int blows_ = 0; // taken since the hatch opened
};

/// Puts the Foreman at his `foreman` point.
void add_foreman(const Chapter& chapter);

} // namespace coil::works
