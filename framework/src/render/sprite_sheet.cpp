#include "render/atlas.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <string>
#include <vector>

namespace hooke {
namespace {

std::size_t checked_frame(const Atlas& atlas, int number) {
    return static_cast<std::size_t>(&atlas.at(number) - atlas.packed.frames.data());
}

} // namespace

SpriteSheet::SpriteSheet(const Picture& picture) {
    if (picture.pixels().empty()) {
        throw Error{"a sprite sheet needs a picture of at least one pixel"};
    }
    const SubImage whole{.from = &picture, .size = picture.size()};
    atlas_ = std::make_shared<const Atlas>(Packer{}.pack({&whole, 1}, "a picture"));
}

SpriteSheet::SpriteSheet(const Tileset& tileset) {
    Packer packer;
    atlas_ = load_atlas(tileset, packer);
}

int SpriteSheet::frame_count() const { return static_cast<int>(atlas_->packed.frames.size()); }

Vec2 SpriteSheet::size(int frame) const { return atlas_->at(frame).size; }

int SpriteSheet::clip(std::string_view name) const {
    if (const auto found = atlas_->clips.find(name); found != atlas_->clips.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    names.reserve(atlas_->clips.size());
    for (const auto& known : atlas_->clips) {
        names.push_back(known.first);
    }
    throw Error{"unknown clip \"{}\"; {}", name,
                names.empty() ? "this sheet has none: a clip is a tile with a class, in a Tiled tileset"
                              : suggest(name, names)};
}

float SpriteSheet::duration(int tile) const {
    const auto& steps = atlas_->animations[checked_frame(*atlas_, tile)];
    return steps.empty() ? 0.0F : static_cast<float>(steps.back().end);
}

int SpriteSheet::frame_at(int tile, double seconds) const {
    return static_cast<int>(atlas_->shown(checked_frame(*atlas_, tile), seconds));
}

} // namespace hooke
