#pragma once

#include <cstddef>

namespace hooke::tiled {

/// No file may be longer.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
/// Neither groups nor class properties may nest deeper.
inline constexpr int max_depth = 64;
/// No map may have more layers.
inline constexpr std::size_t max_layers = 10'000;
/// No image or tile may be wider or higher, in pixels.
inline constexpr int max_image_side = 65'536;
/// No cell may be further from the origin, in columns or rows.
inline constexpr int max_cell = 1'000'000;

/// The memory that reading one level may still take.
///
/// Compression, templates and tilesets let a small file ask for much, so all is paid for here before it is made.
class Budget {
public:
    /// The whole of it.
    static constexpr std::size_t megabytes = 192;

    /// Takes `bytes`, if there are that many left.
    bool take(std::size_t bytes) {
        if (bytes > left_) {
            return false;
        }
        left_ -= bytes;
        return true;
    }

    /// Returns bytes that are free again.
    void give_back(std::size_t bytes) { left_ += bytes; }

private:
    std::size_t left_ = megabytes << 20U;
};

} // namespace hooke::tiled
