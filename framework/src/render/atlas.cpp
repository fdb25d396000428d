#include "render/atlas.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <new>
#include <utility>

namespace hooke {
namespace {

// Reads an image, and makes its colour key transparent.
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

// Which column or row of a nine-slice shows at `place` of `length`; negative if none. Borders that meet overlap.
int slice_source(const NineSlice& slice, int axis, int place, int length) {
    const int before = slice.before[axis];
    if (place >= length - slice.after[axis]) {
        return slice.size[axis] - (length - place);
    }
    if (place < before) {
        return place;
    }
    const int middle = slice.size[axis] - before - slice.after[axis];
    return middle > 0 ? before + (place - before) % middle : -1;
}

Picture nine_sliced(const Picture& image, const Tile& tile) {
    Picture filled{tile.size};
    const Int2 within = image.size() - tile.corner;
    for (int y = 0; y < tile.size.y; ++y) {
        const int row = slice_source(*tile.nine_slice, 1, y, tile.size.y);
        for (int x = 0; x < tile.size.x && row >= 0 && row < within.y; ++x) {
            if (const int column = slice_source(*tile.nine_slice, 0, x, tile.size.x);
                column >= 0 && column < within.x) {
                filled[{x, y}] = image[tile.corner + Int2{column, row}];
            }
        }
    }
    return filled;
}

// Calls `load`, which works on `file`, and may change that as it goes.
template <class Load>
std::shared_ptr<const Atlas> naming_file(const std::string& file, Load load) {
    try {
        return load();
    } catch (const std::bad_alloc&) {
        throw Error{"{}: there is no memory left for it; use fewer or smaller images", file};
    }
}

void add_animations(const Tileset& tileset, Atlas& atlas) {
    for (std::size_t index = 0; index < tileset.tiles.size(); ++index) {
        const Tile& tile = tileset.tiles[index];
        std::vector<Animation::Step> steps;
        double end = 0.0;
        for (const TileFrame& frame : tile.frames) {
            end += std::round(frame.seconds * 1000.0) / 1000.0; // Tiled's times are whole milliseconds
            steps.push_back({frame.tile, end});
        }
        atlas.animations[index] = Animation{std::move(steps)};
        if (!tile.kind.empty()) {
            atlas.clips.emplace(tile.kind, static_cast<int>(index));
        }
    }
}

// Without tags, the first frame plays them all. Of two tags with one name, the first counts.
void add_tags(const SpriteFile& sprite, const Atlas* before, Atlas& atlas) {
    if (sprite.tags.empty() && sprite.frames.size() > 1) {
        atlas.animations.front() = Animation{sprite, {.last = static_cast<int>(sprite.frames.size()) - 1}};
    }
    atlas.tags.resize(before ? before->tags.size() : 0);
    for (const SpriteTag& tag : sprite.tags) {
        if (atlas.clips.contains(tag.name)) {
            continue;
        }
        std::size_t index = atlas.tags.size();
        if (before != nullptr && !before->tags.empty() && before->clips.contains(tag.name)) {
            index = static_cast<std::size_t>(before->clips.at(tag.name)) - Atlas::first_tag;
        }
        atlas.tags.resize(std::max(atlas.tags.size(), index + 1));
        atlas.tags[index] = Animation{sprite, tag};
        atlas.clips.emplace(tag.name, static_cast<int>(Atlas::first_tag + index));
    }
}

// The slice named "pivot", or else the first that has one.
const SpriteSlice* pivot_slice(const std::vector<SpriteSlice>& slices) {
    auto found = std::ranges::find(slices, "pivot", &SpriteSlice::name);
    if (found == slices.end()) {
        found = std::ranges::find_if(slices, [](const SpriteSlice& slice) {
            return std::ranges::any_of(slice.keys, [](const SpriteSlice::Key& key) { return key.pivot.has_value(); });
        });
    }
    return found == slices.end() ? nullptr : &*found;
}

// A frame that the slice is not in keeps the pivot of the one before, so that the sprite does not jump.
void add_pivots(const SpriteSlice& slice, Atlas& atlas) {
    const auto first = std::ranges::find_if(slice.keys, &SpriteSlice::Key::shown);
    if (first == slice.keys.end()) {
        return;
    }
    const SpriteSlice::Key* key = &*first;
    int number = 0;
    for (Frame& frame : atlas.packed.frames) {
        const SpriteSlice::Key* const own = slice.at(number++);
        key = own ? own : key;
        frame.pivot_offset = key->pivot.value_or(key->box.center()) - frame.size / 2.0F;
        atlas.pivot_reach = glm::max(atlas.pivot_reach, glm::abs(frame.pivot_offset));
    }
}

} // namespace

Atlas::Atlas(Packed frames) : packed{std::move(frames)}, animations(packed.frames.size()) {
    for (const Frame& one : packed.frames) {
        largest = glm::max(largest, one.size);
    }
}

const Frame& Atlas::at(int tile) const {
    if (const Frame* const found = frame(static_cast<std::size_t>(tile))) {
        return *found;
    }
    throw Error{"there is no frame {} in a sprite sheet of {}; they count from 0", tile, packed.frames.size()};
}

bool Atlas::plays_like(const Atlas& other) const {
    const auto shape = [](const Frame& one) { return std::pair{one.size, one.pivot_offset}; };
    return std::ranges::equal(packed.frames, other.packed.frames, {}, shape, shape) && animations == other.animations &&
           tags == other.tags && clips == other.clips && slices == other.slices;
}

std::shared_ptr<const Atlas> load_atlas(const ImageFile& image, Packer& packer) {
    const std::string file = image.path.string();
    return naming_file(file, [&] {
        const Picture picture = load_keyed(image);
        const SubImage whole{.from = &picture, .size = picture.size()};
        return std::make_shared<const Atlas>(packer.pack({&whole, 1}, file));
    });
}

std::shared_ptr<const Atlas> load_atlas(const Tileset& tileset, Packer& packer) {
    std::string file = "the level's tiles";
    return naming_file(file, [&] {
        std::vector<Picture> pictures(tileset.images.size());
        std::deque<Picture> made;
        std::vector<SubImage> images;
        std::size_t in_pictures = 0;
        std::size_t in_tiles = 0;
        for (const Tile& tile : tileset.tiles) {
            in_tiles += static_cast<std::size_t>(tile.size.x) * static_cast<std::size_t>(tile.size.y);
            if (tile.fill) {
                packer.require_room(in_tiles, file);
                images.push_back({.from = &made.emplace_back(tile.size, *tile.fill), .size = tile.size});
                continue;
            }
            Picture& picture = pictures.at(tile.image);
            if (picture.pixels().empty()) {
                file = tileset.images[tile.image].path.string();
                picture = load_keyed(tileset.images[tile.image]);
                in_pictures += picture.pixels().size();
            }
            packer.require_room(std::max(in_pictures, in_tiles), file);
            images.push_back(tile.nine_slice ? SubImage{&made.emplace_back(nine_sliced(picture, tile)), {}, tile.size}
                                             : SubImage{&picture, tile.corner, tile.size});
        }
        auto atlas = std::make_shared<Atlas>(packer.pack(images, file));
        add_animations(tileset, *atlas);
        return atlas;
    });
}

std::shared_ptr<const Atlas> load_atlas(const SpriteFile& sprite, Packer& packer, const Atlas* before) {
    const std::string file = sprite.files.front().string();
    return naming_file(file, [&] {
        std::vector<SubImage> images;
        images.reserve(sprite.frames.size());
        for (const SpriteFrame& frame : sprite.frames) {
            images.push_back({.from = &frame.picture, .size = frame.picture.size()});
        }
        auto atlas = std::make_shared<Atlas>(packer.pack(images, file));
        add_tags(sprite, before, *atlas);
        atlas->slices = sprite.slices;
        if (const SpriteSlice* const slice = pivot_slice(sprite.slices)) {
            add_pivots(*slice, *atlas);
        }
        return atlas;
    });
}

} // namespace hooke
