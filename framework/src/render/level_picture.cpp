#include "render/api/level_picture.hpp"

#include "render/api/level_art.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/level.hpp>
#include <hooke/render/window.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr int piece_side = 1024; // pixels drawn at a time

Int2 picture_size(const Level& level, const Rect& region, float scale) {
    const Vec2 size = glm::ceil(region.size() * scale - 0.01F);
    if (!is_finite(size) || scale <= 0.0F || std::min(size.x, size.y) < 1.0F) {
        throw Error{"{}: a region of {} x {} at a scale of {} has nothing to draw", level.file.string(),
                    region.size().x, region.size().y, scale};
    }
    if (std::max(size.x, size.y) > picture_side_limit || size.x * size.y > static_cast<float>(picture_area_limit)) {
        throw Error{
            "{}: a picture of {} x {} pixels is past the limit of {} a side and {} in all; draw a smaller region",
            level.file.string(),
            size.x,
            size.y,
            picture_side_limit,
            picture_area_limit};
    }
    return size;
}

void lay_in(Picture& picture, const Picture& piece, Int2 corner) {
    const Int2 size = glm::min(piece.size(), picture.size() - corner);
    for (int y = 0; y < size.y; ++y) {
        std::copy_n(&piece[{0, y}], size.x, &picture[corner + Int2{0, y}]);
    }
}

} // namespace

Picture picture_of(Level level, const LevelPictureOptions& options) {
    const Rect region = options.region.value_or(level.bounds());
    const Int2 size = picture_size(level, region, options.scale);
    for (Layer& layer : level.layers) {
        layer.parallax = {1.0F, 1.0F};
        layer.parallax_scale = 1.0F;
        layer.visible = layer.visible && (options.objects || layer.content != Layer::Content::objects);
    }
    const std::size_t layer_count = level.layers.size();
    GraphicsCache graphics;
    LevelArt art{std::make_shared<const Level>(std::move(level)), graphics};

    Picture picture{size};
    const Vec2 piece{glm::min(size, piece_side)};
    Window window{{.view_size = piece, .offscreen = true, .settings = {.scale = 1.0F}}};
    for (int top = 0; top < size.y; top += piece_side) {
        for (int left = 0; left < size.x; left += piece_side) {
            const Vec2 center = region.min + (Vec2{left, top} + piece / 2.0F) / options.scale;
            window.begin_frame(options.background);
            Canvas world = window.world({.pose = {.position = center, .zoom = options.scale}, .size = piece});
            for (std::size_t layer = 0; layer < layer_count; ++layer) {
                art.draw(world, layer);
            }
            if (options.overlay) {
                options.overlay(world);
            }
            lay_in(picture, window.screenshot(), {left, top});
        }
    }
    return picture;
}

} // namespace hooke
