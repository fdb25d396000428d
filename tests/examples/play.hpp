#pragma once

#include "examples.hpp"

#include <filesystem>

namespace hooke::test {

inline std::filesystem::path examples_folder() { return std::filesystem::path{HOOKE_SOURCE_DIR} / "game" / "examples"; }

/// An example without a window. Each of its ticks is one of 60 a second.
template <class FirstScene>
struct Play {
    Game game{{.assets = examples_folder() / "assets"}, scene_factory<FirstScene>()};
    Scene& scene = *game.find<FirstScene>();

    void wait(int ticks, const InputFrame& frame = {}) {
        for (; ticks > 0; --ticks) {
            game.tick(frame);
        }
    }

    void hold(std::string_view action, int ticks) { wait(ticks, game.compose().hold(action)); }

    void press(std::string_view action) {
        hold(action, 1);
        wait(1);
    }

    /// Takes the mouse from one point to another with its button down, and leaves it down.
    void drag(Vec2 from, Vec2 to, int ticks = 30) {
        wait(1, game.compose().point_at(from).point_at_screen(from));
        for (int tick = 0; tick <= ticks; ++tick) {
            const Vec2 place = glm::mix(from, to, static_cast<float>(tick) / static_cast<float>(ticks));
            wait(1, game.compose().point_at(place).point_at_screen(place).hold("click"));
        }
    }

    Pose pose(int camera = 0) const { return scene.camera(camera).view().pose; }
    Vec2 target() const { return scene.camera().report().target->position; }

    Picture picture() {
        Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
        game.draw(window);
        return window.screenshot();
    }
};

} // namespace hooke::test
