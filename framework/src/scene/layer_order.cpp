#include "scene/layer_order.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace hooke {
namespace {

// The layers behind the first of class `foreground`, and the rest.
std::array<std::span<const Layer>, 2> halves_of(const Level& room) {
    const auto front = std::ranges::find(room.layers, "foreground", &Layer::kind);
    return {std::span{room.layers.begin(), front}, std::span{front, room.layers.end()}};
}

// The first place from `from` on that a layer can share.
template <class Iterator>
Iterator shared_place(Iterator from, Iterator end, const Layer& layer) {
    return std::find_if(
        from, end, [&layer](const auto& place) { return place.name == layer.name && place.content == layer.content; });
}

} // namespace

// Each room's own order holds: a layer that fits nowhere gets a new place, just over the room's last.
LayerOrder::LayerOrder(const WorldMap& world) : world_{&world}, places_(world.rooms.size()) {
    for (const std::size_t half : {0U, 1U}) {
        std::vector<Place> merged;
        for (const Room& room : world.rooms) {
            auto next = merged.begin();
            const std::span<const Layer> layers = halves_of(room)[half];
            for (const Layer& layer : layers) {
                const auto found = shared_place(next, merged.end(), layer);
                next = (found != merged.end() ? found : merged.insert(next, {layer.name, layer.content})) + 1;
            }
        }
        const int start = half == 0 ? first_ = 1 - static_cast<int>(merged.size()) : 1;
        for (std::size_t room = 0; room < places_.size(); ++room) {
            auto next = merged.begin();
            const std::span<const Layer> layers = halves_of(world.rooms[room])[half];
            for (const Layer& layer : layers) {
                next = shared_place(next, merged.end(), layer);
                places_[room].push_back(start + static_cast<int>(next++ - merged.begin()));
            }
        }
        order_.insert(order_.end(), merged.begin(), merged.end());
    }
}

std::vector<int> LayerOrder::places_of(std::string_view name) const {
    std::vector<int> found;
    for (int place = first_; has(place); ++place) {
        if (at(place).name == name) {
            found.push_back(place);
        }
    }
    if (found.empty()) {
        world_->merged().layer(name); // throws, listing the layers
    }
    return found;
}

void LayerOrder::sort_tiles(int place) {
    order_[static_cast<std::size_t>(place - first_)].sorted = at(place).content == Layer::Content::tiles;
}

int LayerOrder::sprite_layer(int place) const {
    while (place != 0 && is_with_sorted_tiles(place) && is_with_sorted_tiles(place + 1)) {
        ++place;
    }
    return place;
}

bool LayerOrder::is_with_sorted_tiles(int place) const {
    while (place != 1 && has(place) && at(place).content == Layer::Content::objects) {
        --place;
    }
    return sorts_tiles(place);
}

} // namespace hooke
