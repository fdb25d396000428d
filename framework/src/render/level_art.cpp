#include "render/api/level_art.hpp"

#include "render/atlas.hpp"
#include "render/draw_context.hpp"
#include "render/object_art.hpp"
#include "render/tile_art.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/level.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace hooke {
namespace {

constexpr float most_repeats = 4096.0F; // each way; more would be thinner than a pixel

Color tint_of(const Layer& layer) { return layer.tint.faded(layer.opacity); }

// The first copy of an image that is in view along one axis, and how many are.
std::pair<float, int> copies_between(float from, float to, float size, bool repeats) {
    const float first = std::floor(from / size);
    return repeats ? std::pair{first, static_cast<int>(std::min(std::floor(to / size) - first + 1.0F, most_repeats))}
                   : std::pair{0.0F, 1};
}

View with_parallax(const View& view, const Level& level, const Layer& layer) {
    const Vec2 origin = level.parallax_origin + layer.parallax_origin;
    View shifted = view.parallax(layer.parallax, origin);
    shifted.pose.position += (shifted.pose.position - origin) * (1.0F / layer.parallax_scale - 1.0F);
    shifted.pose.zoom *= layer.parallax_scale;
    if (level.area) { // a repeating backdrop lies as if its room were at the origin, so it runs on from room to room
        const glm::bvec2 runs_on{layer.repeat_x && layer.parallax.x != 1.0F,
                                 layer.repeat_y && layer.parallax.y != 1.0F};
        shifted.pose.position += glm::mix(Vec2{}, level.area->min * layer.parallax, runs_on);
    }
    return shifted;
}

// Draws the pixels of an image that are nearest to those which `clip` holds, stretched to meet its sides.
void draw_part(const DrawContext& context, const Frame& frame, const Rect& whole, const Rect& clip, Color tint) {
    const Vec2 stretch = whole.size() / frame.size;
    for (const Frame* part = &frame; part; part = part->next) {
        const Rect place = Rect::at(whole.min + Vec2{part->piece.offset} * stretch, Vec2{part->piece.size} * stretch);
        const Rect shown{glm::max(place.min, clip.min), glm::min(place.max, clip.max)};
        const Vec2 first = glm::round((shown.min - place.min) / stretch);
        const Vec2 size = glm::round((shown.max - place.min) / stretch) - first;
        if (size.x > 0.0F && size.y > 0.0F) {
            const Frame cut{part->page, {part->piece.corner + glm::u16vec2{first}, glm::u16vec2{size}}, size};
            context.tile(cut, {shown.min, {shown.size().x, 0.0F}, {0.0F, shown.size().y}}, tint);
        }
    }
}

void draw_image(const Canvas& images, const Layer& layer, const Frame& frame, float scale) {
    const DrawContext context{images, layer.blend};
    const Vec2 size = frame.size * layer.image_scale;
    const Rect area = images.view().bounds().grown(1.0F);
    const auto [left, columns] = copies_between(area.min.x, area.max.x, size.x, layer.repeat_x);
    const auto [top, rows] = copies_between(area.min.y, area.max.y, size.y, layer.repeat_y);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 corner = (Vec2{left, top} + Vec2{column, row}) * size;
            if (layer.clip) {
                const Rect clip{(layer.clip->min - layer.offset) / scale, (layer.clip->max - layer.offset) / scale};
                draw_part(context, frame, Rect::at(corner, size), clip, tint_of(layer));
            } else {
                context.tile(frame, {corner, {size.x, 0.0F}, {0.0F, size.y}}, tint_of(layer));
            }
        }
    }
}

} // namespace

struct LevelArt::Parts {
    struct Address {
        std::size_t layer = 0;
        std::size_t index = 0;
    };

    // What the rooms of a world have in common.
    struct Shared {
        Sheet tiles;
        std::map<std::pair<float, float>, TileTable> tables;           // by the size of a cell
        std::map<std::pair<std::string, std::uint32_t>, Sheet> images; // by file and colour key
    };

    std::shared_ptr<const Level> level;
    std::shared_ptr<Shared> shared;
    std::optional<SpriteSheet> gridded; // the tiles as they were when `grids` was made
    std::vector<TileArt> grids;         // by layer
    std::vector<Sheet> images;          // by layer
    std::vector<ObjectArt> objects;     // by layer
    std::unordered_map<int, Address> addresses;
    std::vector<PlacedTile> in_view;

    // The same picture, with the layer's offset as the origin and the pixels of its images as the unit.
    Canvas in_image_pixels(const Canvas& world, const Layer& layer) const {
        View view = world.view();
        view.pose.position = (view.pose.position - layer.offset) / level->scale;
        view.pose.zoom *= level->scale;
        return world.through(view);
    }

    const Atlas& atlas() const { return shared->tiles->atlas(); }

    Sheet image_of(const ImageFile& image, GraphicsCache& graphics) const {
        const auto key = std::bit_cast<std::uint32_t>(image.color_key.value_or(Color{0, 0, 0, 0}));
        Sheet& sheet = shared->images[{image.path.string(), key}];
        return sheet = sheet ? sheet : graphics.sheet(image);
    }

    TileTable& table_of(const Layer& layer) const {
        auto& tables = shared->tables;
        if (!tables.empty() && &tables.begin()->second.atlas() != &atlas()) { // it was reloaded
            tables.clear();
        }
        return tables.try_emplace({layer.cell_size.x, layer.cell_size.y}, *level, layer.cell_size, *shared->tiles)
            .first->second;
    }

    void make_grids() {
        gridded = *shared->tiles;
        grids.clear();
        for (const Layer& layer : level->layers) {
            if (layer.content == Layer::Content::tiles) {
                table_of(layer);
            }
            grids.emplace_back(*level, layer);
        }
    }

    void draw(const Canvas& world, std::size_t number, double seconds) {
        const Layer& layer = level->layers[number];
        Canvas shifted = world.through(with_parallax(world.view(), *level, layer));
        if (layer.content == Layer::Content::tiles) {
            draw_tiles(shifted, number, seconds);
        } else if (layer.content == Layer::Content::objects) {
            objects[number].draw(shifted, atlas(), tint_of(layer), layer.blend, seconds);
        } else if (const Sheet& image = images[number]) {
            draw_image(in_image_pixels(shifted, layer), layer, image->atlas().at(0), level->scale);
        }
    }

    void draw_tiles(const Canvas& world, std::size_t number, double seconds) {
        const Layer& layer = level->layers[number];
        if (&gridded->atlas() != &atlas()) {
            make_grids();
        }
        TileTable& table = table_of(layer);
        table.animate(seconds);
        const DrawContext context{in_image_pixels(world, layer), layer.blend};
        const Rect area = world.view().bounds();
        if (!grids[number].draw(context, area, table, tint_of(layer))) {
            draw_tiles_as_sprites(context, area, layer, seconds);
        }
    }

    void draw_tiles_as_sprites(const DrawContext& context, const Rect& area, const Layer& layer, double seconds) {
        const auto in_image = [&](Vec2 point) { return to_eighths((point - layer.offset) / level->scale); };
        level->tiles_in(layer, area, in_view);
        for (const auto& [tile, place] : in_view) {
            const Vec2 corner = in_image(place.corner);
            context.tile(
                atlas().packed.frames[atlas().shown(tile, seconds)],
                {corner, in_image(place.corner + place.across) - corner, in_image(place.corner + place.down) - corner},
                tint_of(layer));
        }
    }

    // A sprite that lies as a tile does, whose picture is turned by `angle` besides its flips.
    SpriteDef sprite_at(const Placement& place, Cell cell, float angle, std::size_t number) const {
        const Layer& layer = level->layers[number];
        SpriteDef def{.sheet = shared->tiles,
                      .tile = static_cast<int>(cell.tile()),
                      .position = place.at({0.5F, 0.5F}),
                      .angle = angle + (cell.has(Cell::swap_axes) ? 90.0F : 0.0F),
                      .depth = {.layer = static_cast<int>(number)},
                      .visible = layer.visible};
        const Vec2 axis = direction(def.angle);
        const Vec2 stretch = Vec2{glm::dot(axis, place.across), cross(axis, place.down)} / def.sheet->size(def.tile);
        def.style = {.scale = glm::abs(stretch),
                     .flip_x = stretch.x < 0.0F,
                     .flip_y = stretch.y < 0.0F,
                     .tint = tint_of(layer),
                     .blend = layer.blend};
        return def;
    }

    const Layer& layer_at(std::size_t number) const {
        if (number >= level->layers.size()) {
            throw Error{"{}: there is no layer {}; it has {}, from 0", level->file.string(), number,
                        level->layers.size()};
        }
        return level->layers[number];
    }

    Address address_of(int object_id) const {
        const auto found = addresses.find(object_id);
        if (found == addresses.end()) {
            throw Error{"{}: there is no object with the id {}", level->file.string(), object_id};
        }
        return found->second;
    }
};

LevelArt::LevelArt(std::shared_ptr<const Level> level, GraphicsCache& graphics, const LevelArt* sibling)
    : parts_{std::make_unique<Parts>()} {
    if (!level) {
        throw Error{"LevelArt needs a level; get one from load_level"};
    }
    const bool shares = sibling != nullptr && sibling->parts_->level->tileset == level->tileset;
    parts_->shared = shares ? sibling->parts_->shared
                            : std::make_shared<Parts::Shared>(Parts::Shared{graphics.sheet(*level->tileset)});
    for (std::size_t number = 0; number < level->layers.size(); ++number) {
        const Layer& layer = level->layers[number];
        parts_->images.push_back(layer.image ? parts_->image_of(*layer.image, graphics) : nullptr);
        parts_->objects.emplace_back(*level, layer);
        for (std::size_t index = 0; index < layer.objects.size(); ++index) {
            parts_->addresses.try_emplace(layer.objects[index].id, Parts::Address{number, index});
        }
    }
    parts_->level = std::move(level);
    parts_->make_grids();
}

LevelArt::LevelArt(LevelArt&& other) noexcept = default;

LevelArt& LevelArt::operator=(LevelArt&& other) noexcept = default;

LevelArt::~LevelArt() = default;

void LevelArt::draw(Canvas& canvas, std::size_t layer, double seconds) {
    const std::optional<Rect>& room = parts_->level->area;
    const Layer& drawn = parts_->layer_at(layer);
    if (!drawn.visible) {
        return;
    }
    if (room && (drawn.image || drawn.parallax != Vec2{1.0F})) {
        canvas.within(
            *room, [&](const Canvas& part) { parts_->draw(part, layer, seconds); }, drawn.blend);
    } else {
        parts_->draw(canvas, layer, seconds);
    }
}

void LevelArt::refresh(std::size_t layer, Int2 cell) {
    parts_->layer_at(layer);
    parts_->grids[layer].refresh(cell);
}

void LevelArt::release() { parts_->make_grids(); }

void LevelArt::hide(int object_id) {
    const auto [layer, index] = parts_->address_of(object_id);
    parts_->objects[layer].hide(index);
}

SpriteDef LevelArt::sprite_of(const Object& object) const {
    const std::size_t number = parts_->address_of(object.id).layer;
    if (!object.tile) {
        return {.position = object.center(), .angle = object.angle, .depth = {.layer = static_cast<int>(number)}};
    }
    SpriteDef def = parts_->sprite_at(parts_->level->place(object), object.tile, object.angle, number);
    def.visible = def.visible && object.visible;
    def.style.tint = def.style.tint.faded(object.opacity);
    return def;
}

SpriteDef LevelArt::sprite_of(std::size_t layer, Int2 cell) const {
    const Layer& painted = parts_->layer_at(layer);
    const Cell tile = painted.cells.at(cell);
    return parts_->sprite_at(parts_->level->place(painted, cell, tile), tile, 0.0F, layer);
}

} // namespace hooke
