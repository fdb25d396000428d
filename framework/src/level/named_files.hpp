#pragma once

#include <hooke/core/math.hpp>
#include <hooke/level/properties.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace hooke {

/// No path in a file may be longer, in bytes.
inline constexpr std::size_t max_path_bytes = 4096;

/// The file that `name`, as an editor wrote it, means in the file `holder`.
std::filesystem::path resolve(const std::filesystem::path& holder, std::string_view name);

/// A path as an editor writes it: UTF-8, with `/` between folders.
std::string as_written(const std::filesystem::path& path);

/// The size in the header of a PNG or Aseprite file; nothing for another. Throws `Error`, at `user`, past the limit.
///
/// An image may have grown since its tileset was saved, and editors go by the image.
std::optional<Int2> size_in_header(const std::filesystem::path& image, const Source& user);

} // namespace hooke
