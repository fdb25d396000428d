#include "render.hpp"

#include "app/outputs.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/world_map.hpp>
#include <hooke/render/level_picture.hpp>

#include <utility>

namespace hooke {

void render_command(const RenderOptions& options) {
    const WorldMap world = load_world(options.level, {.stack_depths = true});
    Level level = options.room.empty() ? world.merged() : static_cast<const Level&>(world.room(options.room));
    for (const std::string& warning : world.warnings) {
        fmt::print(stderr, "{}\n", warning);
    }
    prepare_outputs({options.out}, world.files);
    LevelPictureOptions picture{.objects = !options.no_objects};
    if (const std::vector<int>& region = options.region; !region.empty()) {
        const Vec2 origin = options.room.empty() || !level.area ? Vec2{} : level.area->min;
        picture.region = Rect::at(origin + Vec2{region.at(0), region.at(1)}, Vec2{region.at(2), region.at(3)});
    }
    save_png(picture_of(std::move(level), picture), options.out);
}

} // namespace hooke
