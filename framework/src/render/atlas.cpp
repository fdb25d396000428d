#include "render/atlas.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

namespace hooke {
namespace {

constexpr double clock_slack = 1.0e-6; // seconds; so that rounding never holds a frame for a tick too long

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
        double end = 0.0;
        for (const TileFrame& frame : tile.frames) {
            end += std::round(frame.seconds * 1000.0) / 1000.0; // Tiled's times are whole milliseconds
            atlas.animations[index].push_back({frame.tile, end});
        }
        if (!tile.kind.empty()) {
            atlas.clips.emplace(tile.kind, static_cast<int>(index));
        }
    }
}

} // namespace

Atlas::Atlas(Packed frames) : packed{std::move(frames)}, animations(packed.frames.size()) {
    for (const Frame& one : packed.frames) {
        largest = glm::max(largest, one.size);
    }
}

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

std::shared_ptr<const Atlas> load_atlas(const ImageFile& image, Packer& packer) {
    const std::string file = image.path.string();
    return naming_file(file, [&] {
        const Picture picture = load_keyed(image);
        const SubImage whole{.from = &picture, .size = picture.size()};
        return std::make_shared<const Atlas>(packer.pack({&whole, 1}, file));
    });
}

std::shared_ptr<const Atlas> load_atlas(const Tileset& tileset, Packer& packer) {
    std::string file;
    return naming_file(file, [&] {
        std::vector<Picture> pictures(tileset.images.size());
        std::vector<SubImage> images;
        std::size_t in_pictures = 0;
        std::size_t in_tiles = 0;
        for (const Tile& tile : tileset.tiles) {
            Picture& picture = pictures.at(tile.image);
            if (picture.pixels().empty()) {
                file = tileset.images[tile.image].path.string();
                picture = load_keyed(tileset.images[tile.image]);
                in_pictures += picture.pixels().size();
            }
            in_tiles += static_cast<std::size_t>(tile.size.x) * static_cast<std::size_t>(tile.size.y);
            packer.require_room(std::max(in_pictures, in_tiles), file);
            images.push_back({&picture, tile.corner, tile.size});
        }
        auto atlas = std::make_shared<Atlas>(packer.pack(images, file));
        add_animations(tileset, *atlas);
        return atlas;
    });
}

} // namespace hooke
