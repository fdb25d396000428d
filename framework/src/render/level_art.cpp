#include "render/atlas.hpp"
#include "render/brush.hpp"
#include "render/object_art.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/level.hpp>
#include <hooke/render/level_art.hpp>

#include <cmath>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hooke {
namespace {

constexpr std::size_t usual_tiles_in_view = 8192;
constexpr float most_repeats = 4096.0F; // each way; more would be thinner than a pixel

Color tint_of(const Layer& layer) { return layer.tint.faded(layer.opacity); }

// The first copy of an image that is in view along one axis, and how many are.
std::pair<float, int> copies_between(float from, float to, float size, bool repeats) {
    const float first = std::floor(from / size);
    return repeats ? std::pair{first, static_cast<int>(std::min(std::floor(to / size) - first + 1.0F, most_repeats))}
                   : std::pair{0.0F, 1};
}

void draw_image(const Canvas& images, const Layer& layer, const Frame& frame) {
    const Brush brush{images};
    const Rect area = images.view().bounds().grown(1.0F);
    const auto [left, columns] = copies_between(area.min.x, area.max.x, frame.size.x, layer.repeat_x);
    const auto [top, rows] = copies_between(area.min.y, area.max.y, frame.size.y, layer.repeat_y);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 corner = (Vec2{left, top} + Vec2{column, row}) * frame.size;
            brush.tile(frame, corners_of(Rect::at(corner, frame.size)), tint_of(layer));
        }
    }
}

} // namespace

struct LevelArt::Parts {
    struct Address {
        std::size_t layer = 0;
        std::size_t index = 0;
    };

    std::shared_ptr<const Level> level;
    Sheet tiles;
    std::vector<Sheet> images;      // by layer
    std::vector<ObjectArt> objects; // by layer
    std::unordered_map<int, Address> addresses;
    std::vector<PlacedTile> in_view;

    // The same picture, with the layer's offset as the origin and the pixels of its images as the unit.
    Canvas in_image_pixels(const Canvas& world, const Layer& layer) const {
        View view = world.view();
        view.pose.position = (view.pose.position - layer.offset) / level->scale;
        view.pose.zoom *= level->scale;
        return world.through(view);
    }

    void draw_tiles(const Canvas& world, const Layer& layer, double seconds) {
        // Rounded to eighths of an image's pixel, the corners that tiles share are the very same numbers.
        const auto in_image = [&, per_world_pixel = 1.0F / level->scale](Vec2 point) {
            constexpr float rounder = 0x1.8p20F;
            return ((point - layer.offset) * per_world_pixel + rounder) - rounder;
        };
        const Brush brush{in_image_pixels(world, layer)};
        const Atlas& atlas = tiles->atlas();
        const Color tint = tint_of(layer);
        level->tiles_in(layer, world.view().bounds(), in_view);
        for (const auto& [tile, place] : in_view) {
            const Vec2 right = place.corner + place.across;
            brush.tile(atlas.packed.frames[atlas.shown(tile, seconds)],
                       {in_image(place.corner), in_image(right), in_image(right + place.down),
                        in_image(place.corner + place.down)},
                       tint);
        }
    }

    Address address_of(int object_id) const {
        const auto found = addresses.find(object_id);
        if (found == addresses.end()) {
            throw Error{"{}: there is no object with the id {}", level->file.string(), object_id};
        }
        return found->second;
    }
};

LevelArt::LevelArt(std::shared_ptr<const Level> level, Gallery& gallery) : parts_{std::make_unique<Parts>()} {
    if (!level) {
        throw Error{"LevelArt needs a level; get one from load_level"};
    }
    parts_->tiles = gallery.sheet(level->tileset);
    for (std::size_t number = 0; number < level->layers.size(); ++number) {
        const Layer& layer = level->layers[number];
        parts_->images.push_back(layer.image ? gallery.sheet(*layer.image) : nullptr);
        parts_->objects.emplace_back(*level, layer);
        for (std::size_t index = 0; index < layer.objects.size(); ++index) {
            parts_->addresses.try_emplace(layer.objects[index].id, Parts::Address{number, index});
        }
    }
    parts_->in_view.reserve(usual_tiles_in_view);
    parts_->level = std::move(level);
}

LevelArt::LevelArt(LevelArt&& other) noexcept = default;

LevelArt& LevelArt::operator=(LevelArt&& other) noexcept = default;

LevelArt::~LevelArt() = default;

void LevelArt::draw(Canvas& canvas, std::size_t layer, double seconds) {
    const Level& level = *parts_->level;
    if (layer >= level.layers.size()) {
        throw Error{"{}: there is no layer {}; it has {}, from 0", level.file.string(), layer, level.layers.size()};
    }
    const Layer& drawn = level.layers[layer];
    if (!drawn.visible) {
        return;
    }
    Canvas shifted = canvas.through(canvas.view().parallax(drawn.parallax, level.parallax_origin));
    if (drawn.content == Layer::Content::tiles) {
        parts_->draw_tiles(shifted, drawn, seconds);
    } else if (drawn.content == Layer::Content::objects) {
        parts_->objects[layer].draw(shifted, parts_->tiles->atlas(), tint_of(drawn), seconds);
    } else if (const Sheet& image = parts_->images[layer]) {
        draw_image(parts_->in_image_pixels(shifted, drawn), drawn, image->atlas().at(0));
    }
}

void LevelArt::hide(int object_id) {
    const auto [layer, index] = parts_->address_of(object_id);
    parts_->objects[layer].hide(index);
}

SpriteDef LevelArt::sprite_of(const Object& object) const {
    const std::size_t number = parts_->address_of(object.id).layer;
    const Layer& layer = parts_->level->layers[number];
    SpriteDef def{.position = object.center(), .angle = object.angle, .depth = {.layer = static_cast<int>(number)}};
    if (!object.tile) {
        return def;
    }
    const Placement place = parts_->level->place(object);
    def.sheet = parts_->tiles;
    def.tile = static_cast<int>(object.tile.tile());
    def.position = place.at({0.5F, 0.5F});
    def.angle += object.tile.has(Cell::swap_axes) ? 90.0F : 0.0F;
    def.visible = layer.visible && object.visible;
    const Vec2 axis = direction(def.angle);
    const Vec2 stretch = Vec2{glm::dot(axis, place.across), cross(axis, place.down)} / def.sheet->size(def.tile);
    def.style = {.scale = glm::abs(stretch),
                 .flip_x = stretch.x < 0.0F,
                 .flip_y = stretch.y < 0.0F,
                 .tint = tint_of(layer).faded(object.opacity)};
    return def;
}

} // namespace hooke
