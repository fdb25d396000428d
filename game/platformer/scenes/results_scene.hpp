#pragma once

#include "platformer/ui/hud.hpp"

#include <hooke/scene/menu_stack.hpp>
#include <hooke/scene/scene.hpp>

#include <optional>

namespace coil {

/// How a level ended.
struct Result {
    std::optional<std::size_t> stage; ///< Its place in the campaign, if it has one.
    Tally tally;
    bool is_best = false; ///< Whether the time is the stage's best.
};

/// The score card over a finished level, and the way on.
class ResultsScene : public hooke::Scene {
public:
    ResultsScene(hooke::Context& context, const Result& result);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

private:
    std::vector<hooke::Menu::Item> choices();
    void draw_card(hooke::Canvas& screen) const;
    void go_on();

    Result result_;
    std::optional<float> best_;
    float height_; // of the card
    hooke::MenuStack menus_;
};

} // namespace coil
