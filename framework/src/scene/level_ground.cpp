#include "scene/level_ground.hpp"

#include <utility>

namespace hooke {

void LevelGround::lay() {
    lighting_->set_solids(waiting_.solid);
    if (!waiting_.solid.empty()) {
        solid_ = spawn("solid", std::move(waiting_.solid));
    }
    if (!waiting_.one_way.empty()) {
        one_way_ = spawn("one_way", std::move(waiting_.one_way));
    }
}

void LevelGround::refresh(const Level& room, const Layer& layer, Int2 position, Cell before) {
    if (auto patch = terrain_.patch("solid", room, layer, position, before)) {
        lighting_->replace_solids(patch->area, patch->outlines);
        replace(solid_, "solid", std::move(*patch));
    }
    if (auto patch = terrain_.patch("one_way", room, layer, position, before)) {
        replace(one_way_, "one_way", std::move(*patch));
    }
}

Entity LevelGround::spawn(std::string_view kind, std::vector<Outline> outlines) {
    return entities_->add(kind, {},
                          {.shape = Shape::terrain(std::move(outlines)), .collision = {.one_way = kind == "one_way"}});
}

void LevelGround::replace(Entity& ground, std::string_view kind, WorldTerrain::Patch patch) {
    if (ground == Entity{}) {
        ground = spawn(kind, {});
    }
    if (ground.alive()) {
        entities_->world.replace_terrain(entities_->body_of(ground), patch.area, std::move(patch.outlines));
    }
}

} // namespace hooke
