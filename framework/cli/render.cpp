#include "render.hpp"

#include "app/outputs.hpp"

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
    prepare_outputs({options.out}, level.files);
    LevelPictureOptions picture{.objects = !options.no_objects};
    if (const std::vector<int>& region = options.region; !region.empty()) {
        picture.region = Rect::at(Vec2{region.at(0), region.at(1)}, Vec2{region.at(2), region.at(3)});
    }
    save_png(picture_of(std::move(level), picture), options.out);
}

} // namespace hooke
