#pragma once

#include "level/tile_reader.hpp"

#include <hooke/level/level.hpp>

#include <deque>
#include <map>

namespace hooke::tiled {

/// The tilesets that a map or a template uses, by their first tile id in that file.
using GidTable = std::map<std::uint32_t, const TileRange*>;

/// Reads the tilesets and templates that a level names, each once.
class Library {
public:
    /// Tiles and the names of files go into `level`.
    explicit Library(Level& level) : level_{&level} {}
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    /// Reads the tilesets of a `<map>` or `<template>`.
    GidTable tilesets_of(const Node& root);
    /// The cell for a tile id that `user` holds. Throws `Error` if no tileset has it.
    Cell cell(const GidTable& table, std::uint32_t gid, const Node& user) const;
    /// An `<object>` as written, with what its template and its tile give it.
    Object object(const GidTable& table, const Node& node);

private:
    const TileRange& tileset(const Node& reference);

    Level* level_;
    std::deque<TileRange> embedded_;
    std::map<std::filesystem::path, TileRange> tilesets_;
    Templates shape_templates_{level_->files}; // apart, since they are read in the middle of a tileset
    Templates object_templates_{level_->files, [this](const Node& root, const Node& node) {
                                    return cell(tilesets_of(root), node.gid(), node);
                                }};
};

} // namespace hooke::tiled
