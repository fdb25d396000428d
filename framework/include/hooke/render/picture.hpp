#pragma once

#include <hooke/core/picture.hpp>

#include <filesystem>

namespace hooke {

/// Reads a PNG, JPEG or other common image, or an Aseprite file's first frame.
///
/// Throws `Error` if it is missing, damaged or past the limits.
Picture load_picture(const std::filesystem::path& file);

/// Writes a PNG file. Throws `Error` if it cannot.
void save_png(const Picture& picture, const std::filesystem::path& file);

} // namespace hooke
