#pragma once

#include "sprite/api/sprite_file.hpp"
#include "support/aseprite.hpp"
#include "support/matchers.hpp"
#include "support/pixels.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/render/picture.hpp>

namespace hooke::test {

inline constexpr Color unpainted{0, 0, 0, 0};

/// A test that writes sprites and reads them back.
class SpriteFolder : public testing::Test {
protected:
    SpriteFile load(std::string_view bytes, const char* name = "hero.aseprite") const {
        return load_sprite_file(folder.write(name, bytes), load_picture);
    }

    std::string refusal(std::string_view bytes, const char* name = "hero.aseprite") const {
        return error_of([&] { load(bytes, name); });
    }

    /// The pixels of a file of one frame.
    std::vector<Color> flattened(const ase::FileSpec& spec, const std::vector<std::string>& chunks) const {
        return load(ase::file(spec, {ase::frame(chunks)})).frames.at(0).picture.pixels();
    }

    ScratchFolder folder;
};

} // namespace hooke::test
