#pragma once

#include "platformer/mechanics/checkpoints.hpp"
#include "platformer/scenes/course.hpp"
#include "platformer/ui/hud.hpp"
#include "platformer/ui/signs.hpp"

namespace coil {

/// One level in play, from its start to its goal.
class LevelScene : public hooke::Scene {
public:
    LevelScene(hooke::Context& context, Course course);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

    const Hero& hero() const { return hero_; }
    const Signs& signs() const { return signs_; }
    Tally tally() const { return {static_cast<float>(seconds_), pickups_.coins(), pickups_.gems(), deaths_}; }
    /// Whether the hero has reached the goal.
    bool finished() const { return finished_; }

private:
    bool has_fallen_out() const;
    void play_music();
    void respawn();
    void finish(const hooke::Entity& goal);

    Course course_;
    Hero hero_{*this, load_course(*this, course_)};
    Pickups pickups_{*this, hero_};
    Checkpoints checkpoints_{*this, hero_};
    Signs signs_{world_map().merged(), context()};
    std::string title_ = level().properties.text("title");
    float floor_ = 0.0F; // the bottom edge of the hero's room
    double seconds_ = 0.0;
    int deaths_ = 0;
    bool finished_ = false;
};

} // namespace coil
