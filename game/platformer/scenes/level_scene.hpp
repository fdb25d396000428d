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
    void play_music();
    void respawn();
    void finish(const hooke::Entity& goal);

    Course course_;
    Hero hero_{*this, load_course(*this, course_)};
    Pickups pickups_{*this, hero_};
    Checkpoints checkpoints_{*this, hero_};
    Signs signs_{level()};
    std::string title_ = level().properties.text("title");
    float abyss_ = level().bounds().max.y + 32.0F; // a hero below this has fallen out of the map
    double seconds_ = 0.0;
    int deaths_ = 0;
    bool finished_ = false;
};

} // namespace coil
