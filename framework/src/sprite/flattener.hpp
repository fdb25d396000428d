#pragma once

#include "sprite/ase_file.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace hooke::aseprite {

/// Paints a file's frames as Aseprite shows them.
class Flattener {
public:
    /// `file` must outlive it.
    explicit Flattener(const AseFile& file) : file_{&file} {}

    /// One frame. Throws `Error` if its pixels are damaged.
    Picture frame(std::size_t index);

private:
    using Bytes = std::vector<std::uint8_t>;

    void paint_group(Picture& canvas, const AseFrame& frame, std::optional<std::size_t> group);
    void paint_cel(Picture& canvas, const AseFrame& frame, const AseLayer& layer, const AseCel& cel);
    const Bytes& tiles(std::uint32_t tileset);

    const AseFile* file_;
    std::map<std::uint32_t, Bytes> tiles_; // of the tilesets that have been unpacked
};

} // namespace hooke::aseprite
