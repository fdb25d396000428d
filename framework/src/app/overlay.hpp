#pragma once

#include <hooke/render/window.hpp>
#include <hooke/scene/scene.hpp>

#include <vector>

namespace hooke {

/// Draws the workings of each camera over the game, with the walls and bodies around it.
class Overlay {
public:
    /// Goes from off to on, to pulled back, and off again.
    void next_mode();
    /// Draws over a frame of `scenes` that was drawn at `alpha`.
    void draw(Window& window, const SceneStack& scenes, float alpha);

private:
    enum class Mode { off, on, pulled_back };

    void draw_through(const Camera& camera, Window& window, Scene& scene, float alpha);

    Mode mode_ = Mode::off;
    std::vector<WallFace> faces_;
};

} // namespace hooke
