// A libFuzzer entry point for the map reader. Seed it with tests/level/maps, whose files its inputs may name.

#include "support/scratch_folder.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/terrain.hpp>

#include <cstddef>
#include <cstdint>

namespace {

struct MapFolder : hooke::test::ScratchFolder {
    MapFolder() { std::filesystem::copy(HOOKE_SOURCE_DIR "/tests/level/maps", path()); }
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const MapFolder folder;
    const auto file = folder.write("input", {reinterpret_cast<const char*>(data), size});
    try {
        hooke::load_tileset(file);
    } catch (const hooke::Error&) {
        // A clear refusal is a right answer.
    }
    try {
        const hooke::Level level = hooke::load_level(file, {.scale = size % 2 == 0 ? 1.0F : 0.3F});
        std::vector<hooke::PlacedTile> tiles;
        std::vector<std::string> names;
        for (const hooke::Layer& layer : level.layers) {
            level.tiles_in(layer, level.bounds(), tiles);
            names.push_back(layer.name);
        }
        level.hash();
        level.describe();
        level.shapes("spikes");
        hooke::terrain(level);
        hooke::terrain(level, names);
    } catch (const hooke::Error&) {
        // As above.
    }
    return 0;
}
