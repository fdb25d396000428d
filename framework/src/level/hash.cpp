#include "level/api/classes.hpp"

#include <hooke/core/text.hpp>
#include <hooke/level/world_map.hpp>

#include <algorithm>
#include <bit>

namespace hooke {
namespace {

/// FNV-1a over whole words, so that byte order does not matter.
class Digest {
public:
    std::uint64_t value() const { return state_; }

    Digest& operator<<(std::uint64_t word) {
        state_ = (state_ ^ word) * 0x100000001B3U;
        state_ ^= state_ >> 32U; // lets high bits reach low ones
        return *this;
    }

    Digest& operator<<(Int2 pair) {
        return *this << (std::uint64_t{static_cast<std::uint32_t>(pair.x)} << 32U | static_cast<std::uint32_t>(pair.y));
    }

    /// Rounded to 1/256, as the last bit of a sum may differ from one compiler to the next.
    Digest& operator<<(Vec2 pair) {
        return *this << static_cast<std::uint64_t>(std::llround(pair.x * 256.0))
                     << static_cast<std::uint64_t>(std::llround(pair.y * 256.0));
    }

    Digest& operator<<(std::string_view text) {
        for (const char letter : text) {
            *this << static_cast<unsigned char>(letter);
        }
        return *this << text.size();
    }

    Digest& operator<<(const Property& property) {
        if (property.is_default) {
            return *this;
        }
        *this << property.name;
        if (const std::optional<double> number = parse_number(property.value)) {
            return *this << std::bit_cast<std::uint64_t>(*number + 0.0); // 1.50 is 1.5, and -0 is 0
        }
        return *this << property.value;
    }

    Digest& operator<<(const Properties& properties) {
        for (const Property& property : properties) {
            *this << property;
        }
        return *this;
    }

    Digest& operator<<(const Object& object) {
        *this << object.name << object.kind << static_cast<std::uint64_t>(object.shape) << object.position
              << object.size << object.top_left << Vec2{object.angle, object.visible} << object.properties;
        for (const Vec2 point : object.points) {
            *this << point;
        }
        return *this;
    }

private:
    std::uint64_t state_ = 0xCBF29CE484222325U;
};

/// By what a tile is and not by its number, which changes when a tileset grows.
std::uint64_t digest_of(const Tile& tile) {
    Digest digest;
    digest << tile.kind << tile.size << tile.offset << Int2{tile.fits_grid, tile.keeps_aspect} << tile.properties;
    for (const Object& shape : tile.shapes) {
        digest << shape;
    }
    return digest.value();
}

std::vector<std::uint64_t> digests_of(const Tileset& tileset) {
    std::vector<std::uint64_t> digests;
    digests.reserve(tileset.tiles.size());
    for (const Tile& tile : tileset.tiles) {
        digests.push_back(digest_of(tile));
    }
    return digests;
}

/// That of no content, if the layer holds only what has no effect on play.
std::uint64_t content_of(const Layer& layer, const Tileset& tileset, const std::vector<std::uint64_t>& tiles,
                         bool has_lights) {
    Digest content;
    layer.cells.visit([&](Int2 position, Cell cell) {
        if (!layer.scenery || !tileset.tiles[cell.tile()].kind.empty()) {
            content << position << tiles[cell.tile()] << cell.flips();
        }
    });
    for (const Object& object : layer.objects) {
        if (!is_for_camera(object) && (!has_lights || object.kind != "light")) {
            content << static_cast<std::uint64_t>(object.id) << object;
            content << (object.tile ? tiles[object.tile.tile()] : 0) << object.tile.flips();
        }
    }
    return content.value();
}

std::uint64_t digest_of(const Level& level, const std::vector<std::uint64_t>& tiles) {
    Digest digest;
    digest << level.cell_size << Vec2{level.scale} << (level.infinite ? Int2{} : level.size);
    if (level.area) {
        digest << level.area->min << level.area->max;
    }
    const Property* const ambient_light = level.properties.find("ambient_light");
    for (const Property& property : level.properties) {
        if (&property != ambient_light) {
            digest << property;
        }
    }
    for (const Layer& layer : level.layers) {
        const std::uint64_t content =
            content_of(layer, *level.tileset, tiles, ambient_light != nullptr && !ambient_light->is_default);
        if (content == Digest{}.value()) {
            continue;
        }
        digest << content << layer.name << layer.kind << layer.offset << layer.properties
               << (layer.parallax == Vec2{1.0F} ? 1U : 0U);
        for (const std::string& group : layer.groups) {
            digest << group;
        }
        if (layer.cell_size != level.cell_size) {
            digest << layer.cell_size;
        }
    }
    return digest.value();
}

} // namespace

std::uint64_t Level::hash() const { return digest_of(*this, digests_of(*tileset)); }

std::uint64_t WorldMap::hash() const {
    if (is_lone_map()) {
        return rooms.front().hash();
    }
    const std::vector<std::uint64_t> tiles = digests_of(*rooms.front().tileset);
    Digest digest;
    for (const Room& one : rooms) {
        digest << one.name << digest_of(one, tiles);
    }
    return digest.value();
}

} // namespace hooke
