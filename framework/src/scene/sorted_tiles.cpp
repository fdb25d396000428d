#include "scene/sorted_tiles.hpp"

namespace hooke {
namespace {

constexpr float square_side = 256.0F; // px

Int2 square_at(Vec2 point) { return glm::floor(point / square_side); }

Vec2 middle_of(const Layer& layer, Int2 position) { return layer.offset + (Vec2{position} + 0.5F) * layer.cell_size; }

} // namespace

bool SortedTiles::has(std::size_t room, std::size_t layer) const {
    const Layer& own = world_->rooms[room].layers[layer];
    return order_->sorts_tiles(order_->place_of(room, layer)) && own.visible && own.parallax == Vec2{1.0F};
}

void SortedTiles::prepare(std::size_t room, const LevelArt& art, const Rect& area, std::uint64_t drawing) {
    const std::vector<Layer>& layers = world_->rooms[room].layers;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        if (!has(room, index) || layer.cells.empty()) {
            continue;
        }
        const Int2 from = glm::max(Level::cell_at(layer, area.min - layer.reach.max), layer.cells.first());
        const Int2 to = glm::min(Level::cell_at(layer, area.max - layer.reach.min), layer.cells.last());
        const Int2 first = square_at(middle_of(layer, from));
        const Int2 last = square_at(middle_of(layer, to));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const auto [entry, is_new] = blocks_.try_emplace({room, y, x});
                entry->second.drawing = drawing;
                if (is_new) {
                    fill(entry->second, room, art, {x, y});
                }
            }
        }
    }
}

void SortedTiles::refresh(std::size_t room, const Layer& layer, Int2 position) {
    const Int2 square = square_at(middle_of(layer, position));
    if (const auto block = blocks_.extract({room, square.y, square.x})) {
        empty(block.mapped());
    }
}

void SortedTiles::drop_before(std::uint64_t drawing) {
    std::erase_if(blocks_, [&](const auto& entry) {
        const bool stale = entry.second.drawing < drawing;
        if (stale) {
            empty(entry.second);
        }
        return stale;
    });
}

void SortedTiles::fill(Block& block, std::size_t room, const LevelArt& art, Int2 square) {
    const Level& level = world_->rooms[room];
    const Rect area = Rect::at(Vec2{square} * square_side, Vec2{square_side});
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        if (!has(room, index)) {
            continue;
        }
        const Layer& layer = level.layers[index];
        const int sprite_layer = order_->sprite_layer(order_->place_of(room, index));
        layer.cells.visit(Level::cell_at(layer, area.min), Level::cell_at(layer, area.max), [&](Int2 at, Cell cell) {
            if (square_at(middle_of(layer, at)) == square) {
                SpriteDef sprite = art.sprite_of(index, at);
                const float foot = level.tileset->tiles[cell.tile()].properties.number("foot");
                sprite.depth = {sprite_layer, level.scale * foot};
                block.sprites.push_back(sprites_->add(sprite));
            }
        });
    }
}

void SortedTiles::empty(const Block& block) {
    for (const SpriteId sprite : block.sprites) {
        sprites_->remove(sprite);
    }
}

} // namespace hooke
