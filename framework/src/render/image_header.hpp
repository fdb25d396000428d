#pragma once

#include <hooke/core/math.hpp>

#include <string_view>

namespace hooke {

/// The size that the header of a PNG, JPEG, GIF or BMP file gives; zero for other bytes.
///
/// SDL_image cannot tell a size without first taking the memory for it.
Int2 announced_size(std::string_view bytes);

} // namespace hooke
