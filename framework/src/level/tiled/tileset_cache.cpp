#include "level/tiled/tileset_cache.hpp"

namespace hooke::tiled {
namespace {

constexpr std::uint32_t id_bits = 0x0FFFFFFFU; // the fourth flag turns hexagons

} // namespace

GidTable TilesetCache::tilesets_of(const Node& root) {
    GidTable table;
    for (const Node& reference : root.children("tileset")) {
        table[static_cast<std::uint32_t>(reference.whole("firstgid", 1, id_bits))] = &tileset(reference);
    }
    return table;
}

Cell TilesetCache::cell(const GidTable& table, std::uint32_t gid, const Node& user) const {
    const std::uint32_t id = gid & id_bits;
    if (id == 0) {
        return {};
    }
    if (const auto after = table.upper_bound(id); after != table.begin()) {
        const auto& [first_gid, range] = *std::prev(after);
        const auto local_id = static_cast<int>(id - first_gid);
        if (const std::optional<std::size_t> tile = find_tile(*tileset_, *range, local_id)) {
            return Cell{*tile, gid};
        }
        if (range->lost.contains(local_id)) {
            throw Error{"{}", range->lost.at(local_id)};
        }
    }
    user.fail("tile id {} is in none of the tilesets; erase that tile in Tiled, or restore its tileset", id);
}

Object TilesetCache::object(const GidTable& table, const Node& node) {
    Object object = object_templates_.object(node);
    if (node.has("gid")) {
        object.tile = cell(table, node.gid(), node);
    }
    if (object.tile) {
        const Tile& tile = tileset_->tiles[object.tile.tile()];
        node.spend(tile.kind.size() + weight(tile.properties));
        object.shape = Object::Shape::tile;
        object.kind = object.kind.empty() ? tile.kind : object.kind;
        object.size = glm::mix(object.size, Vec2{tile.size}, glm::equal(object.size, Vec2{}));
        object.top_left = -tile.anchor * object.size;
        object.properties.inherit(tile.properties);
    }
    return object;
}

const TileRange& TilesetCache::tileset(const Node& reference) {
    if (!reference.has("source")) {
        const auto [entry, is_new] =
            embedded_.try_emplace({reference.source().file->parent_path(), reference.markup()});
        if (is_new) {
            reference.spend(entry->first.second.size());
            entry->second = read_tiles(reference, *tileset_, shape_templates_);
        }
        return entry->second;
    }
    const auto [entry, is_new] = tilesets_.try_emplace(reference.file("source"));
    if (is_new) {
        const Document document{files_->emplace_back(locate(reference, "source", "tileset")), reference.state()};
        const Node root = document.root("tileset");
        if (root.has("source")) {
            root.fail("a tileset file cannot name another tileset, or itself; remove its \"source\"");
        }
        entry->second = read_tiles(root, *tileset_, shape_templates_);
    }
    return entry->second;
}

} // namespace hooke::tiled
