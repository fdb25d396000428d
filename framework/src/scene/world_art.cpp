#include "scene/world_art.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace hooke {
namespace {

constexpr std::uint64_t drawings_kept = 600; // that what has left the view is kept for

// Moves a sprite's origin to `point`, and leaves its picture where it is.
void hang_from(Vec2 point, SpriteDef& sprite) {
    SpriteStyle& style = sprite.style;
    const Vec2 flip{style.flip_x ? -1.0F : 1.0F, style.flip_y ? -1.0F : 1.0F};
    const Vec2 moved = rotated(point - std::exchange(sprite.position, point), -sprite.angle);
    style.origin += moved / (flip * style.scale * sprite.sheet->size(sprite.tile));
}

} // namespace

WorldArt::WorldArt(const std::shared_ptr<const WorldMap>& world, const RoomIndex& index, GraphicsCache& graphics,
                   Sprites& sprites)
    : world_{world.get()}, index_{&index}, sprites_{&sprites}, order_{*world}, sorted_tiles_{*world, order_, sprites} {
    std::vector<int> sorted;
    art_.reserve(index.size());
    for (std::size_t room = 0; room < index.size(); ++room) {
        const Level& level = world->rooms[room];
        art_.emplace_back(std::shared_ptr<const Level>{world, &level}, graphics, room > 0 ? art_.data() : nullptr);
        for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
            extend_overhang(room, level.layers[layer]);
            if (level.layers[layer].properties.flag("y_sort")) {
                sorted.push_back(order_.place_of(room, layer));
            }
        }
    }
    sort_places(sorted);
}

// In LDtk, one layer may be several of the same name.
int WorldArt::sprite_layer(std::string_view name) const {
    const std::vector<int> places = order_.places_of(name);
    const auto gap = std::ranges::adjacent_find(places, [](int place, int next) { return next != place + 1; });
    return order_.sprite_layer(gap == places.end() ? places.back() : *gap);
}

SpriteDef WorldArt::hand_over(const Object& object) {
    const std::size_t room = index_of(world_->room_of(object.id), *world_);
    SpriteDef sprite = art_[room].sprite_of(object);
    if (object.tile && world_->rooms[room].tileset->tiles[object.tile.tile()].offset != Vec2{}) {
        hang_from(object.center(), sprite); // where its entity will be
    }
    const int place = order_.place_of(room, static_cast<std::size_t>(sprite.depth.layer));
    sprite.depth.layer = sprite.sheet ? order_.sprite_layer(place) : 0;
    art_[room].hide(object.id);
    handed_over_.insert(&object);
    if (const auto prop = props_.extract(&object)) {
        sprites_->remove(prop.mapped());
    }
    return sprite;
}

void WorldArt::sort_by_foot(std::string_view name) {
    if (name.empty()) {
        sorted_.insert(0);
    }
    sort_places(name.empty() ? std::vector<int>{} : order_.places_of(name));
}

void WorldArt::set_effect(std::string_view name, const Shader& shader) {
    for (const int place : order_.places_of(name)) {
        effects_[place] = shader;
    }
}

void WorldArt::refresh(std::size_t room, std::size_t layer, Int2 position) {
    const Layer& changed = world_->rooms[room].layers[layer];
    art_[room].refresh(layer, position);
    sorted_tiles_.refresh(room, changed, position);
    extend_overhang(room, changed);
}

void WorldArt::begin_draw(const View& view) {
    if (world_->is_lone_map()) { // whose backdrops show anywhere
        in_view_.assign(1, 0);
    } else {
        index_->find(view.bounds().grown(overhang_), in_view_);
    }
    ++drawings_;
    pieces_.clear();
    drawn_ = 0;
    for (const std::size_t room : in_view_) {
        last_drawings_[room] = drawings_;
        sorted_tiles_.prepare(room, art_[room], view.bounds(), drawings_);
        for (std::size_t layer = 0; layer < world_->rooms[room].layers.size(); ++layer) {
            if (!sorted_tiles_.has(room, layer)) {
                pieces_.push_back({order_.place_of(room, layer), room, layer});
            }
        }
    }
    std::ranges::sort(pieces_);

    const std::uint64_t oldest = drawings_ - std::min(drawings_, drawings_kept);
    sorted_tiles_.drop_before(oldest);
    std::erase_if(last_drawings_, [&](const auto& entry) {
        if (entry.second < oldest) {
            art_[entry.first].release();
        }
        return entry.second < oldest;
    });
}

void WorldArt::draw_through(Canvas& canvas, double seconds, int last) {
    const Shader none;
    while (drawn_ < pieces_.size() && pieces_[drawn_].place <= last) {
        const auto waiting = std::span{pieces_}.subspan(drawn_);
        const Piece& first = waiting.front();
        const std::span same{waiting.begin(), std::ranges::upper_bound(waiting, first.place, {}, &Piece::place)};
        drawn_ += same.size();

        sprites_->draw_through(canvas, first.place - 1);
        const auto draw_layers = [&](Canvas& picture) {
            for (const Piece& piece : same) {
                art_[piece.room].draw(picture, piece.layer, seconds);
            }
        };
        const auto effect = effects_.find(first.place);
        canvas.with_effect(effect == effects_.end() ? none : effect->second, draw_layers,
                           world_->rooms[first.room].layers[first.layer].blend);
    }
    sprites_->draw_through(canvas, last);
}

// Images and layers with parallax need no allowance, as they are cut off at their room's edge.
void WorldArt::extend_overhang(std::size_t room, const Layer& layer) {
    const auto include = [&, bounds = index_->bounds(room)](const Rect& art) {
        const Vec2 beyond = glm::max(bounds.min - art.min, art.max - bounds.max);
        overhang_ = std::max({overhang_, beyond.x, beyond.y});
    };
    if (layer.parallax != Vec2{1.0F}) {
        return;
    }
    if (!layer.cells.empty()) {
        include({layer.offset + Vec2{layer.cells.first()} * layer.cell_size + layer.reach.min,
                 layer.offset + Vec2{layer.cells.last()} * layer.cell_size + layer.reach.max});
    }
    for (const Object& object : layer.objects) {
        if (object.tile || object.shape == Object::Shape::text) {
            include(object.tile ? world_->rooms[room].place(object).bounds() : object.outline().bounds());
        }
    }
}

void WorldArt::sort_places(const std::vector<int>& places) {
    for (const int place : places) {
        order_.sort_tiles(place);
        sorted_.insert(place);
    }
    for (const int place : std::set{sorted_}) {
        sorted_.insert(order_.sprite_layer(place));
    }
    for (const int layer : sorted_) {
        sprites_->sort_by_foot(layer);
    }
    sorted_tiles_.drop_before(drawings_ + 1);
    make_props();
}

void WorldArt::make_props() {
    for (std::size_t room = 0; room < art_.size(); ++room) {
        const std::vector<Layer>& layers = world_->rooms[room].layers;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            const int sprite_layer = order_.sprite_layer(order_.place_of(room, layer));
            for (const Object& object :
                 sorted_.contains(sprite_layer) ? layers[layer].objects : std::span<const Object>{}) {
                if (const auto prop = props_.find(&object); prop != props_.end()) {
                    sprites_->set_depth(prop->second, {sprite_layer});
                } else if (object.tile && !handed_over_.contains(&object)) {
                    SpriteDef sprite = art_[room].sprite_of(object);
                    sprite.depth.layer = sprite_layer;
                    props_[&object] = sprites_->add(sprite);
                    art_[room].hide(object.id);
                }
            }
        }
    }
}

} // namespace hooke
