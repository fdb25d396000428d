#pragma once

#include <hooke/scene/menu_stack.hpp>
#include <hooke/scene/scene.hpp>

#include <string>
#include <vector>

namespace coil {

/// The end of the story: the hero is home, under fireworks, beside the best times.
class EndingScene : public hooke::Scene {
public:
    explicit EndingScene(hooke::Context& context);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

private:
    struct Line {
        std::string name;
        float seconds = 0.0F;
    };

    std::vector<Line> lines_;
    hooke::MenuStack menus_;
};

} // namespace coil
