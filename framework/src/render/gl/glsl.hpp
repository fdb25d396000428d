#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>

namespace hooke {

/// What a program draws.
enum class Geometry : std::uint8_t { sprites, tiles, mesh, shadows, lights };

/// One of the programs that the built-in GLSL can be made into.
struct Variant {
    Geometry geometry = Geometry::sprites;
    bool sharp = false;    ///< Under the linear filter, blends only the rims of the art's pixels.
    bool backdrop = false; ///< Works out its blend mode from a copy of the target.
    bool effect = false;   ///< Calls a game's `effect`.

    bool operator<(const Variant& other) const {
        return std::tie(geometry, sharp, backdrop, effect) <
               std::tie(other.geometry, other.sharp, other.backdrop, other.effect);
    }
};

/// The texture units that the programs read.
enum TextureUnit : std::uint8_t { page_unit, backdrop_unit, cells_unit, tiles_unit };

/// The source of a variant's vertex shader, for OpenGL 3.3 or for ES 3.0.
std::string vertex_source(Variant variant, bool es);
/// The source of its fragment shader. It ends with `effect`, whose lines keep their numbers.
std::string fragment_source(Variant variant, bool es, std::string_view effect);

} // namespace hooke
