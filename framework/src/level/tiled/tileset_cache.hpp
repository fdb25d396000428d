#pragma once

#include "level/tiled/tile_reader.hpp"

#include <map>
#include <string>
#include <utility>

namespace hooke::tiled {

/// The tilesets that a map or a template uses, by their first tile id in that file.
using GidTable = std::map<std::uint32_t, const TileRange*>;

/// Reads the tilesets and templates that the maps of a world name, each once.
class TilesetCache {
public:
    /// Tiles go into `tileset`, and the names of the files that are read into `files`.
    TilesetCache(Tileset& tileset, std::vector<std::filesystem::path>& files) : tileset_{&tileset}, files_{&files} {}
    TilesetCache(const TilesetCache&) = delete;
    TilesetCache& operator=(const TilesetCache&) = delete;

    /// Reads the tilesets of a `<map>` or `<template>`.
    GidTable tilesets_of(const Node& root);
    /// The cell for a tile id that `user` holds. Throws `Error` if no tileset has it.
    Cell cell(const GidTable& table, std::uint32_t gid, const Node& user) const;
    /// An `<object>` as written, with what its template and its tile give it.
    Object object(const GidTable& table, const Node& node);

private:
    const TileRange& tileset(const Node& reference);

    Tileset* tileset_;
    std::vector<std::filesystem::path>* files_;
    std::map<std::pair<std::filesystem::path, std::string>, TileRange> embedded_; // by folder and markup
    std::map<std::filesystem::path, TileRange> tilesets_;
    Templates shape_templates_{*files_}; // apart, since they are read in the middle of a tileset
    Templates object_templates_{
        *files_, [this](const Node& root, const Node& node) { return cell(tilesets_of(root), node.gid(), node); }};
};

} // namespace hooke::tiled
