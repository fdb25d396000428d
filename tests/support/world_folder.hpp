#pragma once

#include "support/scratch_folder.hpp"

#include <hooke/core/math.hpp>
#include <hooke/render/picture.hpp>

#include <fmt/ranges.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke::test {

/// The tiles of a `WorldFolder`, as a map numbers them. Lava is red, and the rest are green.
enum Painted : int { air, rock, lava, slope, ledge, cracked, boulder };

/// The `Cell::tile` of one of those.
constexpr std::size_t tile_index(Painted tile) { return static_cast<std::size_t>(tile - 1); }

/// A Tiled world of 16 px cells that a test writes, a room at a time.
class WorldFolder : public ScratchFolder {
public:
    static constexpr Int2 cells{40, 24}; ///< Of a room.
    static constexpr Vec2 room_size{640, 384};

    WorldFolder() {
        save_png(Picture{{16, 16}, Color::rgb(0xFF0000)}, path() / "red.png");
        save_png(Picture{{16, 16}, Color::rgb(0x00FF00)}, path() / "green.png");
        save_png(Picture{{16, 16}, Color::rgb(0x0000FF)}, path() / "blue.png");
        write("tiles.tsx", R"(<tileset tilewidth="16" tileheight="16">
            <tile id="0"><image source="green.png"/></tile>
            <tile id="1" type="lava"><image source="red.png"/></tile>
            <tile id="2"><image source="green.png"/>
              <objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
            <tile id="3" type="one_way"><image source="green.png"/>
              <objectgroup><object width="16" height="4"/></objectgroup></tile>
            <tile id="4" type="cracked"><image source="green.png"/></tile>
            <tile id="5"><image source="green.png"/>
              <objectgroup><object x="-10" y="-6" width="30" height="20"/></objectgroup></tile></tileset>)");
    }

    /// A tile layer whose cells `paint` gives.
    static std::string layer(std::string_view attributes, const std::function<Painted(Int2)>& paint,
                             Int2 size = cells) {
        std::vector<int> numbers;
        numbers.reserve(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
        for (int cell = 0; cell < size.x * size.y; ++cell) {
            numbers.push_back(paint({cell % size.x, cell / size.x}));
        }
        return fmt::format(R"(<layer {} width="{}" height="{}"><data encoding="csv">{}</data></layer>)", attributes,
                           size.x, size.y, fmt::join(numbers, ","));
    }

    /// The solid layer `Ground`, with a floor whose top is 320 px down.
    static std::string floor() {
        return layer(R"(name="Ground" class="solid")", [](Int2 cell) { return cell.y >= 20 ? rock : air; });
    }

    /// A map's property, to go before its layers.
    static std::string property(std::string_view name, std::string_view value) {
        return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
    }

    /// A map that holds `content`.
    static std::string map(std::string_view content, std::string_view attributes = "", Int2 size = cells) {
        return fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16" {}>
            <tileset firstgid="1" source="tiles.tsx"/>{}</map>)",
                           size.x, size.y, attributes, content);
    }

    /// Writes NAME.tmx, and places it at a column and row of rooms.
    void add_room(std::string_view name, Int2 place, std::string_view content, std::string_view attributes = "") {
        write(fmt::format("{}.tmx", name), map(content, attributes));
        const Vec2 corner = Vec2{place} * room_size;
        entries_.push_back(fmt::format(R"({{"fileName": "{}.tmx", "x": {}, "y": {}}})", name, corner.x, corner.y));
    }

    /// Writes the world of the rooms so far, and returns its name.
    std::string write_world() const {
        write("all.world", fmt::format(R"({{"type": "world", "maps": [{}]}})", fmt::join(entries_, ",")));
        return "all.world";
    }

private:
    std::vector<std::string> entries_;
};

} // namespace hooke::test
