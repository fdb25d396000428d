#include "scene/staged_level.hpp"

#include <hooke/core/error.hpp>
#include <hooke/scene/level_camera.hpp>

#include <algorithm>

namespace hooke {
namespace {

std::size_t first_foreground(const Level& level) {
    const auto found = std::ranges::find(level.layers, "foreground", &Layer::kind);
    return static_cast<std::size_t>(found - level.layers.begin());
}

} // namespace

StagedLevel::StagedLevel(Level level, Gallery& gallery, Walls& walls)
    : level_{std::make_shared<const Level>(std::move(level))}, art_{level_, gallery}, walls_{add_walls(*level_, walls)},
      front_{first_foreground(*level_)} {}

int StagedLevel::sprite_layer(std::string_view name) const {
    return sprite_layer(static_cast<std::size_t>(&level_->layer(name) - level_->layers.data()));
}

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
    return sprite;
}

void StagedLevel::draw(Canvas& canvas, Sprites& sprites, double seconds, std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index) {
        art_.draw(canvas, index, seconds);
        sprites.draw_through(canvas, sprite_layer(index));
    }
}

} // namespace hooke
