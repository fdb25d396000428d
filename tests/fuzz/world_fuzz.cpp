// A libFuzzer entry point for the readers of LDtk projects, Tiled worlds and Tiled projects. Seed it with
// tests/level/maps, whose files its inputs may name.

#include "support/scratch_folder.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/terrain.hpp>
#include <hooke/level/world_map.hpp>

#include <cstddef>
#include <cstdint>
#include <fstream>

namespace {

struct WorldFolder : hooke::test::ScratchFolder {
    WorldFolder() { std::filesystem::copy(HOOKE_SOURCE_DIR "/tests/level/maps", path()); }
};

void use(const hooke::WorldMap& world) {
    world.hash();
    world.merged().describe();
    std::vector<hooke::PlacedTile> tiles;
    for (const hooke::Room& room : world.rooms) {
        std::vector<std::string> names;
        for (const hooke::Layer& layer : room.layers) {
            room.tiles_in(layer, room.bounds(), tiles);
            names.push_back(layer.name);
            for (const hooke::Object& object : layer.objects) {
                room.collision_shapes(world.object(object.id));
            }
        }
        room.shapes("spikes");
        hooke::terrain(room, names);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const WorldFolder folder;
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    const bool is_project = bytes.find("propertyTypes") != std::string_view::npos;
    const bool is_ldtk = bytes.find("defs") != std::string_view::npos;
    const auto file = folder.path() / (is_project ? "input.tiled-project" : is_ldtk ? "input.ldtk" : "input.world");
    std::ofstream{file, std::ios::binary} << bytes;
    try {
        use(hooke::load_world(is_project ? folder.path() / "yard.tmx" : file, {.scale = size % 2 == 0 ? 1.0F : 0.3F}));
    } catch (const hooke::Error&) {
        // A clear refusal is a right answer.
    }
    std::filesystem::remove(file);
    return 0;
}
