#include "scene/staged_level.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/lighting.hpp>
#include <hooke/scene/level_camera.hpp>

#include <algorithm>

namespace hooke {
namespace {

std::size_t first_foreground(const Level& level) {
    const auto found = std::ranges::find(level.layers, "foreground", &Layer::kind);
    return static_cast<std::size_t>(found - level.layers.begin());
}

Light light_of(const Object& object, float scale) {
    constexpr float usual_radius = 96.0F;
    const Properties& properties = object.properties;
    const bool sized = object.shape == Object::Shape::ellipse && object.size != Vec2{};
    const float radius = sized ? std::max(object.size.x, object.size.y) / (2.0F * scale) : usual_radius;
    const Light light{.radius = scale * properties.number("radius", radius),
                      .color = properties.color("color"),
                      .shadows = properties.flag("shadows", true),
                      .intensity = properties.number("intensity", Light{}.intensity),
                      .softness = scale * properties.number("softness", Light{}.softness)};
    try {
        light.check();
    } catch (const Error& error) {
        throw Error{"{}: {}", object.source.text(), error.what()};
    }
    return light;
}

} // namespace

StagedLevel::StagedLevel(Level level, GraphicsCache& graphics, Walls& walls, Sprites& sprites)
    : level_{std::make_shared<const Level>(std::move(level))}, art_{level_, graphics}, sprites_{&sprites},
      walls_{add_walls(*level_, walls)}, front_{first_foreground(*level_)}, effects_(level_->layers.size()) {
    for (std::size_t index = 0; index < level_->layers.size(); ++index) {
        if (level_->layers[index].properties.flag("y_sort")) {
            sort_by_foot(sprite_layer(index));
        }
    }
}

int StagedLevel::sprite_layer(std::string_view name) const { return sprite_layer(index_of(name)); }

WallId StagedLevel::wall_of(const Object& object) const {
    const auto found = walls_.find(object.id);
    if (found == walls_.end()) {
        throw Error{"{}: object {} is no camera wall; give it the class camera_wall", object.source.text(), object.id};
    }
    return found->second;
}

SpriteDef StagedLevel::hand_over(const Object& object) {
    SpriteDef sprite = art_.sprite_of(object);
    sprite.depth.layer = sprite.sheet ? sprite_layer(static_cast<std::size_t>(sprite.depth.layer)) : 0;
    art_.hide(object.id);
    handed_over_.insert(&object);
    if (const auto prop = props_.extract(&object)) {
        sprites_->remove(prop.mapped());
    }
    return sprite;
}

void StagedLevel::sort_by_foot(int layer) {
    sprites_->sort_by_foot(layer);
    const int index = layer - sprite_layer(std::size_t{0});
    if (index < 0) {
        return;
    }
    for (const Object& object : level_->layers[static_cast<std::size_t>(index)].objects) {
        if (object.tile && !handed_over(object) && !props_.contains(&object)) {
            SpriteDef sprite = art_.sprite_of(object);
            sprite.depth.layer = layer;
            props_[&object] = sprites_->add(sprite);
            art_.hide(object.id);
        }
    }
}

void StagedLevel::set_effect(std::string_view layer, const Shader& shader) { effects_[index_of(layer)] = shader; }

void StagedLevel::turn_on_lights() {
    if (!lights_) {
        lights_.emplace();
        for (const Object* object : level_->objects("light")) {
            lights_->emplace_back(object->center(), light_of(*object, level_->scale));
        }
    }
}

void StagedLevel::add_lights(Lighting& lighting) const {
    if (lights_) {
        for (const auto& [position, light] : *lights_) {
            lighting.add_light(position, light);
        }
    }
}

std::size_t StagedLevel::index_of(std::string_view layer) const {
    return static_cast<std::size_t>(&level_->layer(layer) - level_->layers.data());
}

void StagedLevel::draw(Canvas& canvas, double seconds, std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index) {
        const auto draw_layer = [&](Canvas& picture) { art_.draw(picture, index, seconds); };
        canvas.with_effect(effects_[index], draw_layer, level_->layers[index].blend);
        sprites_->draw_through(canvas, sprite_layer(index));
    }
}

} // namespace hooke
