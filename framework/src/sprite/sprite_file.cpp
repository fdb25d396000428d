#include "sprite/api/sprite_file.hpp"

#include "sprite/exported_sheet.hpp"
#include "sprite/flattener.hpp"
#include "sprite/limits.hpp"
#include "sprite/sheet_json.hpp"

#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hooke {
namespace {

bool is_named_json(const std::filesystem::path& file) { return lower_case(file.extension().string()) == ".json"; }

// Reads an Aseprite file, and flattens at most so many of its frames.
SpriteFile load_aseprite(const std::filesystem::path& file, std::size_t frame_count) {
    const std::string name = file.string();
    const std::string bytes = read_file(file, aseprite::max_file_bytes);
    const aseprite::AseFile parsed = aseprite::parse_file({name, bytes});
    aseprite::Flattener flattener{parsed};
    SpriteFile sprite{.tags = parsed.tags, .slices = parsed.slices, .files = {file}};
    for (std::size_t index = 0; index < std::min(frame_count, parsed.frames.size()); ++index) {
        sprite.frames.push_back({flattener.frame(index), parsed.frames[index].milliseconds});
    }
    return sprite;
}

} // namespace

const SpriteSlice::Key* SpriteSlice::at(int frame) const {
    const auto later = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
    return later != keys.begin() && std::prev(later)->shown() ? &*std::prev(later) : nullptr;
}

bool is_aseprite_file(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".aseprite" || extension == ".ase";
}

bool is_sprite_file(const std::filesystem::path& file) {
    return is_aseprite_file(file) ||
           (is_named_json(file) && aseprite::looks_like_a_sheet(read_file(file, aseprite::max_file_bytes)));
}

SpriteFile load_sprite_file(const std::filesystem::path& file, const PictureLoader& load_image) {
    if (is_aseprite_file(file)) {
        return load_aseprite(file, aseprite::max_frames);
    }
    if (!is_named_json(file)) {
        throw Error{"{}: it is no sprite; give an .aseprite or .ase file, or an exported sheet's .json", file.string()};
    }
    return aseprite::load_exported_sheet(file, load_image);
}

Picture load_first_frame(const std::filesystem::path& file) {
    return std::move(load_aseprite(file, 1).frames.front().picture);
}

} // namespace hooke
