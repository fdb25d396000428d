#pragma once

#include "platformer/works/chapter.hpp"

#include <functional>
#include <string_view>

namespace coil::works {

/// Steps that play while the hero stands by, between black bars.
///
///     Cutscene{chapter}.look_at(door).say(tock, "Through there.").play();
class Cutscene {
public:
    explicit Cutscene(const Chapter& chapter) : chapter_{chapter} {}

    /// Takes the view to a place on the ground, which is shown clear of the lines.
    Cutscene& look_at(hooke::Vec2 place, float zoom = 1.4F);
    /// Shows each line of `text` in turn.
    Cutscene& say(const Speaker& speaker, std::string_view text);
    Cutscene& then(std::function<void()> action);
    Cutscene& wait(float seconds);
    /// Starts it. At its end the view and the controls go back to the hero, and `after` is called.
    void play(std::function<void()> after = [] {});

private:
    Chapter chapter_;
    hooke::Sequence steps_;
    int shots_ = 0;
};

} // namespace coil::works
