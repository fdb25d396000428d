#pragma once

#include <hooke/core/picture.hpp>

#include <cstddef>
#include <cstdint>

namespace hooke::aseprite {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_frames = 10'000;
inline constexpr std::size_t max_layers = 1'000;
inline constexpr std::size_t max_tags = 1'000;
inline constexpr std::size_t max_slices = 1'000;
/// How deep groups, or JSON's brackets, may nest.
inline constexpr std::size_t max_nesting = 32;
/// In all the frames together; and likewise in all the tilesets, in one cel, and in the groups that are open at once.
inline constexpr std::uint64_t max_pixels = picture_area_limit;
/// The pixels that flattening all the frames may unpack and paint. Compression and links let a small file ask for many.
inline constexpr std::uint64_t max_work = std::uint64_t{1} << 28U;

inline constexpr std::size_t max_json_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t max_json_values = 500'000;

/// The pixels in a picture of `size`, which is not negative.
inline std::uint64_t area(Int2 size) { return static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y); }

} // namespace hooke::aseprite
