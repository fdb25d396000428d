#include "level/classes.hpp"

#include <hooke/core/text.hpp>
#include <hooke/level/level.hpp>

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

} // namespace

std::uint64_t Level::hash() const {
    std::vector<std::uint64_t> tiles;
    std::ranges::transform(tileset.tiles, std::back_inserter(tiles), digest_of);
    Digest digest;
    digest << cell_size << Vec2{scale} << (infinite ? Int2{} : size);
    const Property* const ambient_light = properties.find("ambient_light");
    for (const Property& property : properties) {
        if (&property != ambient_light) {
            digest << property;
        }
    }
    for (const Layer& layer : layers) {
        Digest content;
        layer.cells.visit([&](Int2 position, Cell cell) { content << position << tiles[cell.tile()] << cell.flips(); });
        for (const Object& object : layer.objects) {
            if (!is_for_camera(object) && (ambient_light == nullptr || object.kind != "light")) {
                content << static_cast<std::uint64_t>(object.id) << object;
                content << (object.tile ? tiles[object.tile.tile()] : 0) << object.tile.flips();
            }
        }
        if (content.value() != Digest{}.value()) { // so a layer of only such objects counts for nothing
            digest << content.value() << layer.name << layer.kind << layer.offset << layer.properties
                   << (layer.parallax == Vec2{1.0F} ? 1U : 0U);
            for (const std::string& group : layer.groups) {
                digest << group;
            }
        }
    }
    return digest.value();
}

} // namespace hooke
