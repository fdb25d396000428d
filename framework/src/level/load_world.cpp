#include "level/ldtk/read.hpp"
#include "level/references.hpp"
#include "level/tiled/read.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>
#include <hooke/level/world_map.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr float least_scale = 0.01F;
constexpr float most_scale = 100.0F;

/// Adds `more` to a list of files, whose first stays first. The rest are in order, and each is there once.
void add_files(std::vector<std::filesystem::path>& files, const std::vector<std::filesystem::path>& more) {
    files.insert(files.end(), more.begin(), more.end());
    files.erase(std::remove(files.begin() + 1, files.end(), files.front()), files.end());
    std::sort(files.begin() + 1, files.end());
    files.erase(std::ranges::unique(files).begin(), files.end());
}

void gather_files_and_warnings(WorldMap& world) {
    std::vector<std::filesystem::path> all;
    for (Room& room : world.rooms) {
        std::vector<std::filesystem::path> images;
        for (const Layer& layer : room.layers) {
            if (layer.image) {
                images.push_back(layer.image->path);
            }
        }
        add_files(room.files, images);
        all.insert(all.end(), room.files.begin(), room.files.end());
        world.warnings.insert(world.warnings.end(), room.warnings.begin(), room.warnings.end());
    }
    for (const ImageFile& image : world.rooms.front().tileset->images) {
        all.push_back(image.path);
    }
    add_files(world.files, all);
    if (world.is_lone_map()) {
        world.rooms.front().files = world.files;
    }
}

} // namespace

WorldMap load_world(const std::filesystem::path& file, const LoadOptions& options) {
    if (std::isnan(options.scale) || options.scale < least_scale || options.scale > most_scale) {
        throw Error{"{}: the scale is {}; it must be from {} to {}", file.string(), options.scale, least_scale,
                    most_scale};
    }
    WorldMap world{.file = file, .files = {file}};
    if (lower_case(file.extension().string()) == ".world") {
        tiled::read_world(world, options.scale);
    } else if (ldtk::is_ldtk(file)) {
        ldtk::read_project(world, options);
    } else {
        tiled::read_map(world, options.scale);
    }
    if (!world.is_lone_map()) {
        link_objects(world);
    }
    gather_files_and_warnings(world);
    return world;
}

Level load_level(const std::filesystem::path& file, const LoadOptions& options) {
    WorldMap world = load_world(file, options);
    return world.is_lone_map() ? std::move(static_cast<Level&>(world.rooms.front())) : world.merged();
}

} // namespace hooke
