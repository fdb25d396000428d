#include "render.hpp"

#include "app/api/outputs.hpp"
#include "render/api/level_picture.hpp"
#include "sprite/api/sprite_file.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/world_map.hpp>

#include <utility>

namespace hooke {
namespace {

void render_sprite(const RenderOptions& options) {
    if (!options.region.empty() || !options.room.empty() || options.no_objects) {
        throw Error{"{}: it is a sprite, and --region, --room and --no-objects are for levels", options.level.string()};
    }
    const SpriteFile sprite = load_sprite_file(options.level, load_picture);
    const int frame = options.frame.value_or(0);
    if (frame < 0 || frame >= std::ssize(sprite.frames)) {
        throw Error{"{}: it has no frame {}; give --frame from 0 to {}", options.level.string(), frame,
                    sprite.frames.size() - 1};
    }
    prepare_outputs({options.out}, sprite.files);
    save_png(sprite.frames[static_cast<std::size_t>(frame)].picture, options.out);
}

void render_level(const RenderOptions& options) {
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

} // namespace

void render_command(const RenderOptions& options) {
    if (options.frame || is_sprite_file(options.level)) {
        render_sprite(options);
    } else {
        render_level(options);
    }
}

} // namespace hooke
