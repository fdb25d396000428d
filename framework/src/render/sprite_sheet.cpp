#include "render/atlas.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/sprite_sheet.hpp>

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

constexpr double sheet_area_limit = 4.0 * picture_area_limit;
constexpr double clock_slack = 1.0e-6; // seconds; so that rounding never holds a frame for a tick too long

std::shared_ptr<Atlas> atlas_of(std::span<const Cutting> cuttings) {
    auto atlas = std::make_shared<Atlas>();
    atlas->packed = pack(cuttings);
    atlas->animations.resize(cuttings.size());
    for (const Cutting& cutting : cuttings) {
        atlas->largest = glm::max(atlas->largest, Vec2{cutting.size});
    }
    return atlas;
}

void check_area(const Tileset& tileset) {
    double area = 0.0;
    for (const Tile& tile : tileset.tiles) {
        area += (tile.size.x + 2.0) * (tile.size.y + 2.0);
        if (area > sheet_area_limit) {
            throw Error{"{}: the tiles have more than the limit of {:.0f} pixels in all; use fewer or smaller ones",
                        tileset.images.at(tile.image).path.string(), sheet_area_limit};
        }
    }
}

std::size_t checked_frame(const Atlas& atlas, int number) {
    return static_cast<std::size_t>(&atlas.at(number) - atlas.packed.frames.data());
}

} // namespace

const Frame& Atlas::at(int number) const {
    if (const Frame* const found = frame(static_cast<std::size_t>(number))) {
        return *found;
    }
    throw Error{"there is no frame {} in a sprite sheet of {}; they count from 0", number, packed.frames.size()};
}

bool Atlas::has_ended(std::size_t tile, double seconds) const {
    return !animates(tile) || seconds + clock_slack >= animations[tile].back().end;
}

std::size_t Atlas::step_at(const std::vector<Step>& steps, double seconds, bool once) {
    const double duration = steps.back().end;
    if (duration <= 0.0) {
        return steps.front().frame;
    }
    seconds += clock_slack;
    const double time = once ? seconds : seconds - duration * std::floor(seconds / duration);
    return std::ranges::upper_bound(steps.begin(), steps.end() - 1, time, {}, &Step::end)->frame;
}

Picture load_keyed(const ImageFile& image) {
    Picture picture;
    try {
        picture = load_picture(image.path);
    } catch (const Error& error) {
        if (!image.source.file) {
            throw;
        }
        throw Error{"{}: {}", image.source.text(), error.what()};
    }
    if (image.color_key && !picture.pixels().empty()) {
        std::ranges::replace(std::span{&picture[{0, 0}], picture.pixels().size()}, *image.color_key, Color{0, 0, 0, 0});
    }
    return picture;
}

SpriteSheet::SpriteSheet(const Picture& picture) {
    if (picture.pixels().empty()) {
        throw Error{"a sprite sheet needs a picture of at least one pixel"};
    }
    const Cutting whole{.from = &picture, .size = picture.size()};
    atlas_ = atlas_of({&whole, 1});
}

SpriteSheet::SpriteSheet(const Tileset& tileset) {
    check_area(tileset);
    std::vector<Picture> pictures(tileset.images.size());
    std::vector<Cutting> cuttings;
    cuttings.reserve(tileset.tiles.size());
    for (const Tile& tile : tileset.tiles) {
        Picture& picture = pictures.at(tile.image);
        if (picture.pixels().empty()) {
            picture = load_keyed(tileset.images[tile.image]);
        }
        cuttings.push_back({&picture, tile.corner, tile.size});
    }

    const std::shared_ptr<Atlas> atlas = atlas_of(cuttings);
    for (std::size_t index = 0; index < tileset.tiles.size(); ++index) {
        const Tile& tile = tileset.tiles[index];
        double end = 0.0;
        for (const TileFrame& frame : tile.frames) {
            end += std::round(frame.seconds * 1000.0) / 1000.0; // Tiled's times are whole milliseconds
            atlas->animations[index].push_back({frame.tile, end});
        }
        if (!tile.kind.empty()) {
            atlas->clips.emplace(tile.kind, static_cast<int>(index));
        }
    }
    atlas_ = atlas;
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
