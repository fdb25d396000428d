#include "scene/scene_parts.hpp"

namespace hooke {

Scene::Scene(Context& context) : context_{&context}, parts_{std::make_unique<Parts>(*this)} {}

Scene::~Scene() { parts_->entities.behaviours.clear(); } // while their destructors can still use the scene

void Scene::set_background(Color color) {
    if (parts_->level) {
        parts_->level->ambience.set_background(color);
    }
    parts_->background = color;
}

void Scene::set_ambient_light(Color color) {
    if (parts_->level) {
        parts_->level->ambience.set_ambient(color);
    }
    parts_->lighting.set_ambient(color);
    parts_->ambient = color;
}

void Scene::set_effect(const Shader& shader, int camera) {
    parts_->cameras.at(camera); // throws if there is none
    parts_->effects.at(static_cast<std::size_t>(camera)) = shader;
}

void Scene::set_layer_effect(std::string_view layer, const Shader& shader) {
    parts_->loaded().art.set_effect(layer, shader);
}

void Scene::sort_by_foot(std::string_view layer) {
    if (parts_->level || !layer.empty()) {
        parts_->loaded().art.sort_by_foot(layer);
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
