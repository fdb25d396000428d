// With no arguments, writes the scenes' art and maps into the working folder. With two pictures, prints the
// percentage of their pixels that differ.

#include "scenes.hpp"

#include <hooke/core/file.hpp>
#include <hooke/render/picture.hpp>

#include <fmt/ranges.h>

#include <functional>
#include <numeric>

namespace bench {
namespace {

using hooke::Color;
using hooke::Int2;
using hooke::Picture;

/// A row of discs for each layer, each row's smaller than the last's. They are shaded, so that a turn or a flip shows.
Picture discs(Int2 count, float first_radius) {
    Picture picture{count * tile_side};
    for (int y = 0; y < picture.size().y; ++y) {
        for (int x = 0; x < picture.size().x; ++x) {
            const Int2 tile = Int2{x, y} / tile_side;
            const Int2 within = Int2{x, y} % tile_side;
            const float radius = first_radius / static_cast<float>(1 + tile.y);
            const bool inside = glm::length(hooke::Vec2{within} - 7.5F) < radius;
            const int shade = (16 * within.x << 16) + ((16 * within.y + 90 * tile.y) % 256 << 8) + 37 * tile.x % 256;
            picture[{x, y}] = Color::rgb(static_cast<std::uint32_t>(shade)).faded(inside ? 1.0F : 0.0F);
        }
    }
    return picture;
}

void save_sheets() {
    const Picture row = discs({herd_sheets, 1}, 7.0F);
    save_png(row, "atlas.png");
    for (int index = 0; index < herd_sheets; ++index) {
        Picture sheet{Int2{tile_side}};
        for (int y = 0; y < tile_side; ++y) {
            std::copy_n(&row[{index * tile_side, y}], tile_side, &sheet[{0, y}]);
        }
        save_png(sheet, fmt::format("sheet_{}.png", index));
    }
}

std::string map_text(int side) {
    std::string text = fmt::format(R"(<map width="{0}" height="{0}" tilewidth="{1}" tileheight="{1}">
        <tileset firstgid="1" tilewidth="{1}" tileheight="{1}"><image source="tiles.png"/></tileset>)",
                                   side, tile_side);
    std::vector<int> cells;
    for (int layer = 0; layer < layer_count; ++layer) {
        cells.clear();
        for (int cell = 0; cell < side * side; ++cell) {
            cells.push_back(1 + layer * tiles_a_layer + tile_at(layer, cell % side, cell / side));
        }
        text += fmt::format(R"(<layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>)", side,
                            fmt::join(cells, ","));
    }
    return text + "</map>";
}

double percent_unlike(const Picture& one, const Picture& other) {
    if (one.size() != other.size()) {
        return 100.0;
    }
    const auto unlike = [](Color a, Color b) {
        constexpr int tolerance = 24; // of 255: filters round differently
        return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > tolerance ? 100.0 : 0.0;
    };
    return std::inner_product(one.pixels().begin(), one.pixels().end(), other.pixels().begin(), 0.0, std::plus{},
                              unlike) /
           static_cast<double>(one.pixels().size());
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    if (argc == 3) {
        fmt::print("{:f}\n", bench::percent_unlike(hooke::load_picture(argv[1]), hooke::load_picture(argv[2])));
        return 0;
    }
    save_png(bench::discs({1, 1}, 7.0F), "sprite.png");
    save_png(bench::discs({bench::tiles_a_layer, bench::layer_count}, 12.0F), "tiles.png");
    bench::save_sheets();
    hooke::write_file("map.tmx", bench::map_text(2000));
    hooke::write_file("small_map.tmx", bench::map_text(100));
    return 0;
}
