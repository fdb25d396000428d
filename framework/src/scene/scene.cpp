#include "scene/scene_parts.hpp"

#include <hooke/render/window.hpp>

#include <limits>
#include <optional>
#include <utility>

namespace hooke {
namespace {

// Holds a frame's alpha where entities can read it, for as long as the frame is being drawn.
class DrawnAt {
public:
    DrawnAt(float& held, float alpha) : held_{&held}, before_{std::exchange(held, alpha)} {}
    DrawnAt(const DrawnAt&) = delete;
    DrawnAt& operator=(const DrawnAt&) = delete;
    ~DrawnAt() { *held_ = before_; }

private:
    float* held_;
    float before_;
};

} // namespace

Scene::Scene(Context& context) : context_{&context}, parts_{std::make_unique<Parts>(*this)} {}

Scene::~Scene() { parts_->entities.behaviours.clear(); } // while their destructors can still use the scene

void Scene::show(Window& window, float alpha, bool overlay) {
    Canvas screen = window.screen();
    parts_->cameras.fit(screen.size());
    const DrawnAt frame{parts_->entities.alpha, alpha};
    window.set_time(time());
    draw_targets(screen);
    for (int index = 0; index < camera_count(); ++index) {
        const Camera& shown = camera(index);
        Canvas world = window.world(shown.view(alpha), shown.viewport());
        world.with_effect(parts_->effects.at(static_cast<std::size_t>(index)), [&](Canvas& picture) {
            if (!overlay) {
                picture.fill(parts_->background);
                if (parts_->stage) {
                    parts_->stage->ambience.draw_backgrounds(picture);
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

void Scene::draw_world(Canvas& world, float alpha) {
    const DrawnAt frame{parts_->entities.alpha, alpha};
    Sprites& sprites = parts_->entities.sprites;
    std::optional<StagedWorld>& stage = parts_->stage;
    if (stage) {
        stage->scenery.begin_draw(world.view());
    }
    sprites.begin_draw(world, alpha);
    if (stage) {
        stage->scenery.draw_through(world, time(), 0);
    }
    sprites.draw_through(world, 0);
    parts_->particles.draw(world, time());
    parts_->entities.behaviours.draw(world);
    draw(world);
    if (stage) {
        stage->scenery.draw_through(world, time(), std::numeric_limits<int>::max());
        stage->ambience.add_lights(parts_->lighting, world.view());
    }
    sprites.add_lights(parts_->lighting, alpha);
    parts_->lighting.draw(world);
}

void Scene::set_background(Color color) {
    if (parts_->stage) {
        parts_->stage->ambience.set_background(color);
    }
    parts_->background = color;
}

void Scene::set_ambient_light(Color color) {
    if (parts_->stage) {
        parts_->stage->ambience.set_ambient(color);
    }
    parts_->lighting.set_ambient(color);
    parts_->ambient = color;
}

void Scene::set_effect(const Shader& shader, int camera) {
    parts_->cameras.at(camera);
    parts_->effects.at(static_cast<std::size_t>(camera)) = shader;
}

void Scene::set_layer_effect(std::string_view layer, const Shader& shader) {
    parts_->loaded().scenery.set_effect(layer, shader);
}

void Scene::sort_by_foot(std::string_view layer) {
    if (parts_->stage || !layer.empty()) {
        parts_->loaded().scenery.sort_by_foot(layer);
    } else {
        parts_->entities.sprites.sort_by_foot(0);
    }
}

void Scene::emit(Vec2 position, const Burst& burst) {
    const SpriteSheet* sheet = burst.sprite.empty() ? nullptr : assets().sheet(burst.sprite).get();
    parts_->particles.emit(position, burst, sheet, time());
}

Camera& Scene::camera(int index) const { return parts_->cameras.at(index); }
int Scene::camera_count() const { return parts_->cameras.count(); }
void Scene::split_screen(int cameras) { parts_->cameras.split(cameras); }
Vec2 Scene::to_world(Vec2 screen_point) const { return parts_->cameras.to_world(screen_point); }
Walls& Scene::walls() const { return parts_->cameras.walls(); }

} // namespace hooke
