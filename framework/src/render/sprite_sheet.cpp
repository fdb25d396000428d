#include "render/atlas.hpp"
#include "render/draw_context.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace hooke {
namespace {

const Animation* checked_animation(const Atlas& atlas, int clip) {
    atlas.at(clip);
    return atlas.animation(static_cast<std::size_t>(clip));
}

// The box round all the slices of this name that are in `frame`, in its pixels.
std::optional<Rect> joined_slices(const Atlas& atlas, std::string_view name, const Frame& frame) {
    const auto number = static_cast<int>(&frame - atlas.packed.frames.data());
    std::optional<Rect> box;
    for (const SpriteSlice& slice : atlas.slices) {
        if (const SpriteSlice::Key* const key = slice.name == name ? slice.at(number) : nullptr) {
            box = key->box.joined(box.value_or(key->box));
        }
    }
    return box;
}

Rect about_origin(const Rect& box, const Frame& frame, const SpriteStyle& style) {
    const SpriteLook look = look_of(style, frame);
    return Rect::around((box.center() - look.pivot) * look.scale, box.size() * glm::abs(look.scale));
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
                names.empty() ? "this sheet has none: a clip is a tag in Aseprite, or a tile with a class in Tiled"
                              : suggest(name, names)};
}

int SpriteSheet::clip_frames(int clip) const {
    const Animation* const animation = checked_animation(*atlas_, clip);
    return animation ? animation->frame_count() : 1;
}

float SpriteSheet::duration(int clip) const {
    const Animation* const animation = checked_animation(*atlas_, clip);
    return animation ? static_cast<float>(animation->duration()) : 0.0F;
}

int SpriteSheet::frame_at(int clip, double seconds) const {
    const Animation* const animation = checked_animation(*atlas_, clip);
    return animation ? static_cast<int>(animation->frame_at(seconds, false)) : clip;
}

std::optional<Rect> SpriteSheet::slice(std::string_view name, int frame, const SpriteStyle& style) const {
    const Frame& shown = atlas_->at(frame);
    if (const std::optional<Rect> box = joined_slices(*atlas_, name, shown)) {
        return about_origin(*box, shown, style);
    }
    if (std::ranges::count(atlas_->slices, name, &SpriteSlice::name) > 0) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    names.reserve(atlas_->slices.size());
    for (const SpriteSlice& known : atlas_->slices) {
        names.push_back(known.name);
    }
    throw Error{"unknown slice \"{}\"; {}", name,
                names.empty() ? "this sheet has none: draw one with Aseprite's slice tool" : suggest(name, names)};
}

Rect SpriteSheet::body_box(int frame, const SpriteStyle& style) const {
    const Frame& shown = atlas_->at(frame);
    return about_origin(joined_slices(*atlas_, "body", shown).value_or(Rect{{}, shown.size}), shown, style);
}

} // namespace hooke
