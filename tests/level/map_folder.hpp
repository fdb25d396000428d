#pragma once

#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/level/level.hpp>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace hooke::test {

/// The tile ids of maps/tiles.tsx.
enum Gid : unsigned { block = 1, slope, ledge, spikes, soft_spikes, coin, rough_slab, wire };

/// A file in tests/level/maps.
inline std::filesystem::path fixture(std::string_view name) {
    return std::filesystem::path{HOOKE_SOURCE_DIR} / "tests/level/maps" / name;
}

/// A tile layer from rows of digits, which are tile ids, with a space between rows.
inline std::string tile_layer(std::string_view rows, std::string_view attributes = "") {
    std::string csv;
    for (const char digit : rows) {
        csv += digit == ' ' ? "" : fmt::format("{}{}", csv.empty() ? "" : ",", digit);
    }
    return fmt::format(R"(<layer width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)",
                       std::min(rows.find(' '), rows.size()), std::ranges::count(rows, ' ') + 1, attributes, csv);
}

/// An object layer.
inline std::string object_layer(std::string_view objects, std::string_view attributes = "") {
    return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, objects);
}

/// A scratch folder with a copy of the fixtures, for maps that a test writes.
class MapFolder : public ScratchFolder {
public:
    MapFolder() { std::filesystem::copy(fixture("").parent_path(), path()); }

    /// Loads map.tmx, of 16 px cells, with tiles.tsx at id 1, props.tsj at id 101, and `body` on its second line.
    Level load(std::string_view body, std::string_view attributes = "", float scale = 1.0F) const {
        return load_level(write("map.tmx", fmt::format(R"(<map {} width="4" height="4" tilewidth="16" tileheight="16">)"
                                                       R"(<tileset firstgid="1" source="tiles.tsx"/>)"
                                                       R"(<tileset firstgid="101" source="props.tsj"/>)"
                                                       "\n{}\n</map>",
                                                       attributes, body)),
                          {.scale = scale});
    }

    /// The message with which `load` refuses.
    std::string refusal(std::string_view body, std::string_view attributes = "") const {
        return error_of([&] { load(body, attributes); });
    }

    /// The message with which a file of these bytes is refused.
    std::string file_refusal(std::string_view bytes) const {
        return error_of([&] { load_level(write("file.tmx", bytes)); });
    }
};

} // namespace hooke::test
