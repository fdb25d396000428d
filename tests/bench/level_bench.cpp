// Loading a map of three layers and uniting its collision, by the map's side in cells.

#include "support/scratch_folder.hpp"

#include <hooke/core/random.hpp>
#include <hooke/level/terrain.hpp>

#include <benchmark/benchmark.h>
#include <fmt/ranges.h>
#include <glm/gtc/noise.hpp>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <string>
#include <vector>

namespace {

using namespace hooke;

struct Heap {
    std::size_t now = 0;
    std::size_t peak = 0;
};

Heap& heap() {
    static Heap bytes;
    return bytes;
}

enum class Content { caves, noise, caves_with_boulders };

constexpr std::string_view tileset = R"(<tileset tilewidth="16" tileheight="16">
 <image source="tiles.png" width="48" height="48"/>
 <tile id="4"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="5"><objectgroup><object><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="6" type="one_way"><objectgroup><object width="16" height="4"/></objectgroup></tile>
</tileset>)";

/// A backdrop that fills the map, rock with a slope on each step, and scattered ledges and plants.
std::array<std::vector<int>, 3> paint(int side, Content content) {
    Random random{1};
    std::vector<bool> rock;
    for (int cell = 0; cell < side * side; ++cell) {
        const Int2 position{cell % side, cell / side};
        rock.push_back(content == Content::noise ? random.chance(0.5F) : glm::simplex(Vec2{position} / 14.0F) > 0.0F);
    }
    const auto is_rock = [&](int cell) { return cell >= 0 && cell < side * side && rock[static_cast<unsigned>(cell)]; };
    std::array<std::vector<int>, 3> layers;
    for (int cell = 0; cell < side * side; ++cell) {
        const bool is_step = is_rock(cell + side) && is_rock(cell - 1) != is_rock(cell + 1);
        const int slope = is_rock(cell + 1) ? 5 : 6;
        const int open = is_step ? slope : 0;
        layers[0].push_back(1 + random.below(4));
        layers[1].push_back(is_rock(cell) ? 1 + random.below(4) : open);
        layers[2].push_back(!is_rock(cell) && random.chance(0.1F) ? 7 + random.below(3) : 0);
    }
    return layers;
}

/// Solid ellipses that keep to no grid, one for each 200 cells.
std::string boulders(int side) {
    Random random{2};
    const float width = 16.0F * static_cast<float>(side);
    std::string text = R"(<objectgroup class="solid">)";
    for (int count = 0; count < side * side / 200; ++count) {
        const Vec2 place{random.between(0.0F, width), random.between(0.0F, width)};
        text += fmt::format(R"(<object x="{}" y="{}" width="40" height="28"><ellipse/></object>)", place.x, place.y);
    }
    return text + "</objectgroup>";
}

std::string map_text(int side, Content content, bool json) {
    std::vector<std::string> layers;
    for (const std::vector<int>& cells : paint(side, content)) {
        const std::string_view form =
            json ? R"({{"type":"tilelayer","name":"{0}","width":{1},"height":{1},"data":[{2}]}})"
                 : R"(<layer name="{0}" width="{1}" height="{1}"><data encoding="csv">{2}</data></layer>)";
        layers.push_back(fmt::format(fmt::runtime(form), layers.size(), side, fmt::join(cells, ",")));
    }
    if (json) {
        return fmt::format(R"({{"width":{0},"height":{0},"tilewidth":16,"tileheight":16,
            "tilesets":[{{"firstgid":1,"source":"tiles.tsx"}}],"layers":[{1}]}})",
                           side, fmt::join(layers, ","));
    }
    return fmt::format(R"(<map width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="tiles.tsx"/>{1}{2}</map>)",
                       side, fmt::join(layers, ""), content == Content::caves_with_boulders ? boulders(side) : "");
}

void load(benchmark::State& state, Content content, bool json) {
    const test::ScratchFolder folder;
    folder.write("tiles.png", "");
    folder.write("tiles.tsx", tileset);
    const auto file = folder.write("map", map_text(static_cast<int>(state.range(0)), content, json));
    const std::vector<std::string> solid_layers{"1"};
    const std::size_t before = heap().peak = heap().now;
    for ([[maybe_unused]] const auto run : state) {
        state.counters["rims"] = static_cast<double>(terrain(load_level(file), solid_layers).solid.size());
    }
    state.counters["peak_MB"] = static_cast<double>(heap().peak - before) / 1.0e6;
}

void by_side(benchmark::internal::Benchmark* sizes) { sizes->Arg(316)->Arg(1000)->Unit(benchmark::kMillisecond); }

} // namespace

// Counting here gives each size its own peak, which the process's resident size cannot.
void* operator new(std::size_t size) {
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    if (!memory) {
        throw std::bad_alloc{};
    }
    heap().peak = std::max(heap().peak, heap().now += malloc_usable_size(memory));
    return memory;
}

void operator delete(void* memory) noexcept {
    heap().now -= malloc_usable_size(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

BENCHMARK_CAPTURE(load, caves_xml, Content::caves, false)->Apply(by_side);
BENCHMARK_CAPTURE(load, caves_json, Content::caves, true)->Apply(by_side);
BENCHMARK_CAPTURE(load, noise_xml, Content::noise, false)->Apply(by_side);
BENCHMARK_CAPTURE(load, caves_with_boulders_xml, Content::caves_with_boulders, false)->Apply(by_side);
