// A libFuzzer entry point for the readers of Aseprite files and sheets. Seed it with tests/sprite/files and small
// sprites.

#include "sprite/api/sprite_file.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/core/error.hpp>

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const hooke::test::ScratchFolder folder;
    const std::string_view bytes{reinterpret_cast<const char*>(data), size};
    const auto file = folder.write(bytes.starts_with('{') ? "input.json" : "input.aseprite", bytes);
    try {
        if (hooke::is_sprite_file(file)) {
            hooke::load_sprite_file(file, [](const auto& /*image*/) { return hooke::Picture{{5, 3}}; });
        }
    } catch (const hooke::Error&) {
        // A clear refusal is a right answer.
    }
    return 0;
}
