#include "render.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/level.hpp>
#include <hooke/render/level_picture.hpp>

#include <utility>

namespace hooke {

void render_command(const RenderOptions& options) {
    Level level = load_level(options.level);
    for (const std::string& warning : level.warnings) {
        fmt::print(stderr, "{}\n", warning);
    }
    for (const std::filesystem::path& used : level.files) {
        if (std::error_code missing; std::filesystem::equivalent(used, options.out, missing)) {
            throw Error{"{}: the level is made from this file; give --out another name", options.out.string()};
        }
    }
    LevelPictureOptions picture{.objects = !options.no_objects};
    if (const std::vector<int>& region = options.region; !region.empty()) {
        picture.region = Rect::at(Vec2{region.at(0), region.at(1)}, Vec2{region.at(2), region.at(3)});
    }
    save_png(picture_of(std::move(level), picture), options.out);
}

} // namespace hooke
