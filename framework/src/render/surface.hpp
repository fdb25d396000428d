#pragma once

#include "core/api/owned.hpp"

#include <hooke/render/picture.hpp>

#include <SDL.h>

namespace hooke {

/// A `Color` is laid out as a pixel of `SDL_PIXELFORMAT_RGBA32`.
inline constexpr int bytes_a_pixel = sizeof(Color);

/// An image in SDL's memory.
using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// A copy of a surface of any format.
Picture pixels_of(SDL_Surface& surface);

} // namespace hooke
