#pragma once

#include "sprite/api/sprite_file.hpp"

namespace hooke::aseprite {

/// Reads the JSON that Aseprite exports, as a hash or an array, and cuts the frames from its image. Throws `Error`.
SpriteFile load_exported_sheet(const std::filesystem::path& file, const PictureLoader& load_image);

} // namespace hooke::aseprite
