#pragma once

#include "render/api/lighting.hpp"
#include "scene/room_layout.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace hooke {

/// The background colour, the ambient light and the `light` objects of each of a world's rooms.
class Ambience {
public:
    /// Borrows the world and its layout. A room that has no background or ambient light of its own takes these.
    Ambience(const WorldMap& world, const RoomLayout& layout, Color background, std::optional<Color> ambient);

    /// The colour behind a room.
    Color background(std::size_t room) const { return rooms_[room].background; }
    /// A room's ambient light; nothing if it is unlit.
    std::optional<Color> ambient(std::size_t room) const { return rooms_[room].ambient; }
    /// Gives every room this background.
    void set_background(Color color);
    /// Gives every room this ambient light, and turns on its lights.
    void set_ambient(Color color);

    /// Paints the backgrounds of the rooms in view, over that of the first room.
    void draw_backgrounds(Canvas& world);
    /// Adds the light of the rooms in view, over the ambient light of the first room.
    void add_lights(Lighting& lighting, const View& view);

private:
    struct Entry {
        Color background;
        std::optional<Color> ambient;
        std::vector<std::pair<Vec2, Light>> lights;
    };

    void set_ambient(std::size_t room, Color color);

    const WorldMap* world_;
    const RoomLayout* layout_;
    std::vector<Entry> rooms_;
    bool is_even_ = true; // whether all have the same ambient light
    float spill_ = 0.0F;  // the furthest that any room's light leaves it, in px
    std::vector<std::size_t> in_view_;
};

} // namespace hooke
