#pragma once

#include <hooke/level/world_map.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// The layers of all a world's rooms in one order of painting. Those of one name share a place in it.
///
/// A place is also the sprite layer just over those layers. Place 0 is the last behind the foreground.
class LayerOrder {
public:
    /// Borrows the world.
    explicit LayerOrder(const WorldMap& world);

    /// The place of a room's layer.
    int place_of(std::size_t room, std::size_t layer) const { return places_[room][layer]; }
    /// The places of the layers with this name, from the back. Throws `Error` if no room has one.
    std::vector<int> places_of(std::string_view name) const;

    /// Lets the tiles at a place be sprites. They share a sprite layer with the object layers that follow them.
    void sort_tiles(int place);
    /// Whether the tiles at a place are sprites.
    bool sorts_tiles(int place) const { return has(place) && at(place).sorted; }
    /// The sprite layer of what is drawn at a place.
    int sprite_layer(int place) const;

private:
    struct Place {
        std::string name;
        Layer::Content content = Layer::Content::objects;
        bool sorted = false;
    };

    bool has(int place) const { return place >= first_ && place - first_ < std::ssize(order_); }
    const Place& at(int place) const { return order_[static_cast<std::size_t>(place - first_)]; }
    bool is_with_sorted_tiles(int place) const;

    const WorldMap* world_;
    std::vector<Place> order_;
    int first_ = 0;                        // the place of `order_[0]`
    std::vector<std::vector<int>> places_; // by room and layer
};

} // namespace hooke
