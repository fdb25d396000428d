#include "level/tiled/read.hpp"

#include "level/named_files.hpp"
#include "level/tiled/map_reader.hpp"
#include "level/tiled/name_pattern.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace hooke::tiled {
namespace {

constexpr std::size_t max_patterns = 100;

struct PlacedMap {
    std::filesystem::path file;
    Vec2 position{};
};

/// The names of the files in a folder, in order.
std::vector<std::string> names_in(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry{folder.empty() ? "." : folder, fault};
         entry != std::filesystem::directory_iterator{}; entry.increment(fault)) {
        if (is_listed_by_tiled(*entry)) {
            names.push_back(as_written(entry->path().filename()));
        }
    }
    std::ranges::sort(names);
    return names;
}

/// A pattern also matches a map's backups and its pictures, such as `room_1_2.tmx.bak`.
bool may_be_map(std::string_view name) {
    constexpr std::array extensions{".tmx", ".tmj", ".json", ".xml"};
    const std::string lower = lower_case(name);
    return std::ranges::any_of(extensions, [&](const char* extension) { return lower.ends_with(extension); });
}

/// The listed maps, and then those of each pattern. One that comes twice lies where it comes first, as in Tiled.
std::vector<PlacedMap> maps_of(const Node& root, WorldMap& world) {
    std::vector<PlacedMap> maps;
    std::set<std::filesystem::path> seen;
    const auto add = [&](const Node& node, const std::filesystem::path& file, Vec2 position) {
        if (seen.insert(file).second) {
            maps.push_back({file, position});
        }
        if (maps.size() > max_rooms) {
            node.fail("the world has more than {} maps, which is the limit", max_rooms);
        }
    };
    for (const Node& map : root.children("map")) {
        if (map.text("fileName").empty()) {
            map.fail(R"(this map has no "fileName")");
        }
        add(map, locate(map, "fileName", "map"), map.pair("x", "y"));
    }
    const std::vector<Node> patterns = root.children("pattern");
    if (patterns.size() > max_patterns) {
        root.fail("the world has more than {} patterns, which is the limit", max_patterns);
    }
    std::vector<std::string> names = patterns.empty() ? std::vector<std::string>{} : names_in(world.file.parent_path());
    std::erase_if(names, [](const std::string& name) { return !may_be_map(name); });
    for (const Node& pattern : patterns) {
        const Vec2 step = pattern.pair("multiplierX", "multiplierY", Vec2{1.0F});
        const std::vector<NameMatch> matches = match_names(pattern, names);
        for (const auto& [name, numbers] : matches) {
            const Vec2 position = pattern.pair("offsetX", "offsetY") + numbers * step;
            require_in_world(pattern.source(), fmt::format("pattern's {}", name), {position, position}, 1.0F);
            add(pattern, resolve(world.file, name), position);
        }
        if (matches.empty()) {
            world.warnings.push_back(fmt::format(R"({}: the pattern "{}" matches no map in the world's folder)",
                                                 pattern.source().text(), pattern.text("regexp")));
        }
    }
    return maps;
}

} // namespace

void read_map(WorldMap& world, float scale) {
    ReadState state{Budget{Budget::for_map}};
    MapReader reader{world, state, scale};
    reader.read(world.file);
    reader.finish();
}

void read_world(WorldMap& world, float scale) {
    ReadState state{Budget{Budget::for_world}};
    MapReader reader{world, state, scale};
    const Document document{world.file, state};
    const Node root = document.root("world");
    const Properties shared = root.properties();
    const std::vector<PlacedMap> maps = maps_of(root, world);
    if (maps.empty() && !world.warnings.empty()) {
        throw Error{"{}", world.warnings.front()};
    }
    if (maps.empty()) {
        root.fail("this world has no maps; add one in Tiled");
    }
    for (const auto& [file, position] : maps) {
        root.spend(weight(shared));
        reader.read(file, position).properties.inherit(shared);
    }
    reader.finish();
}

} // namespace hooke::tiled

namespace hooke {

Tileset load_tileset(const std::filesystem::path& file) {
    tiled::ReadState state{Budget{Budget::for_map}};
    std::vector<std::filesystem::path> files;
    tiled::Project project{file, state, files};
    tiled::Templates templates{files};
    Tileset tileset;
    const tiled::TileRange range = tiled::read_tiles(tiled::Document{file, state}.root("tileset"), tileset, templates);
    if (!range.lost.empty()) {
        throw Error{"{}", range.lost.begin()->second};
    }
    project.complete(tileset);
    return tileset;
}

} // namespace hooke
