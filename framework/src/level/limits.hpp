#pragma once

#include <hooke/core/rect.hpp>
#include <hooke/level/properties.hpp>

#include <cstddef>
#include <string_view>

namespace hooke {

/// No file may be longer.
inline constexpr std::size_t max_level_file_bytes = std::size_t{64} << 20U;
/// Neither groups nor class properties may nest deeper.
inline constexpr int max_nesting = 64;
/// No map may have more layers.
inline constexpr std::size_t max_layers = 10'000;
/// No world may have more rooms.
inline constexpr std::size_t max_rooms = 10'000;
/// The ids of a room's objects lie in a range of this size, and those of the next room in the next.
inline constexpr int ids_per_room = 100'000;
/// No image or tile may be wider or higher, in pixels.
inline constexpr int max_image_side = 65'536;
/// No polygon or polyline may have more points.
inline constexpr std::size_t max_points = 100'000;
/// No cell may be further from the origin, in columns or rows.
inline constexpr int max_cell = 1'000'000;
/// What opening a file costs of a `Budget`, which bounds the number of files.
inline constexpr std::size_t cost_of_opening = 16'384;

/// The memory that reading one map or world may still take.
///
/// Compression, templates and tilesets let a small file ask for much, so all is paid for here before it is made.
class Budget {
public:
    /// The whole of it, in megabytes.
    static constexpr std::size_t for_map = 192, for_world = 512;

    explicit Budget(std::size_t megabytes) : megabytes_{megabytes}, left_{megabytes << 20U} {}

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

    /// Throws the `Error` for a budget that is spent.
    [[noreturn]] void refuse(const Source& source, std::string_view mend) const;

private:
    std::size_t megabytes_;
    std::size_t left_;
};

/// About how much memory a copy takes.
std::size_t weight(const Properties& properties);

/// Throws `Error`, calling it a `what`, if `area` passes `world_limit` before or after scaling.
void require_in_world(const Source& source, std::string_view what, const Rect& area, float scale);

} // namespace hooke
