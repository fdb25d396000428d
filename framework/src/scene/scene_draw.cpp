#include "scene/scene_parts.hpp"

#include <hooke/render/window.hpp>

#include <limits>
#include <optional>
#include <utility>

namespace hooke {
namespace {

// Holds a frame's alpha where entities can read it, for as long as the frame is being drawn.
class ScopedAlpha {
public:
    ScopedAlpha(float& held, float alpha) : held_{&held}, before_{std::exchange(held, alpha)} {}
    ScopedAlpha(const ScopedAlpha&) = delete;
    ScopedAlpha& operator=(const ScopedAlpha&) = delete;
    ~ScopedAlpha() { *held_ = before_; }

private:
    float* held_;
    float before_;
};

} // namespace

// One frame: the render targets, each camera's picture under its mask, and the HUD.
void Scene::show(Window& window, float alpha, bool overlay) {
    Canvas screen = window.screen();
    parts_->cameras.fit(screen.size());
    const ScopedAlpha frame{parts_->entities.alpha, alpha};
    window.set_time(time());
    draw_targets(screen);
    for (int index = 0; index < camera_count(); ++index) {
        const Camera& shown = camera(index);
        Canvas world = window.world(shown.view(alpha), shown.viewport());
        world.with_effect(parts_->effects.at(static_cast<std::size_t>(index)), [&](Canvas& picture) {
            if (!overlay) {
                picture.fill(parts_->background);
                if (parts_->level) {
                    parts_->level->ambience.draw_backgrounds(picture);
                }
            }
            draw_world(picture, alpha);
        });
        parts_->draw_mask(world, shown, alpha);
    }
    parts_->entities.behaviours.draw_hud(screen);
    draw_hud(screen);
}

void Scene::Parts::draw_mask(Canvas& world, const Camera& camera, float alpha) {
    constexpr std::size_t usual_most_corners = 4096;
    mask.reserve(usual_most_corners);
    colored_mask.reserve(usual_most_corners);
    mask.clear();
    camera.soft_mask(alpha, mask);
    colored_mask.clear();
    for (const auto& [position, opacity] : mask) {
        colored_mask.push_back({position, camera.settings().walls.mask_color.faded(opacity)});
    }
    world.triangles(colored_mask);
}

// Sprite layer 0 is the last behind the level's foreground. Particles and the game's own drawing go just over it.
void Scene::draw_world(Canvas& world, float alpha) {
    const ScopedAlpha frame{parts_->entities.alpha, alpha};
    Sprites& sprites = parts_->entities.sprites;
    std::optional<LoadedLevel>& loaded = parts_->level;
    if (loaded) {
        loaded->art.begin_draw(world.view());
    }
    sprites.begin_draw(world, alpha);
    if (loaded) {
        loaded->art.draw_through(world, time(), 0);
    }
    sprites.draw_through(world, 0);
    parts_->particles.draw(world, time());
    parts_->entities.behaviours.draw(world);
    draw(world);
    if (loaded) {
        loaded->art.draw_through(world, time(), std::numeric_limits<int>::max());
        loaded->ambience.add_lights(parts_->lighting, world.view());
    }
    sprites.add_lights(parts_->lighting, alpha);
    parts_->lighting.draw(world);
}

} // namespace hooke
