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

    /// Reads the tilesets of a `<map>` or `<template>`.
    GidTable tilesets_of(const Node& root);
    /// The cell for a tile id that `user` holds. Throws `Error` if no tileset has it.
    Cell cell(const GidTable& table, std::uint32_t gid, const Node& user) const;
    /// An `<object>` as written, with what its template and its tile give it.
    Object object(const GidTable& table, const Node& node);

private:
    const TileRange& tileset(const Node& reference);
    const Object& template_of(const Node& instance);
    std::filesystem::path locate(const Node& node, const char* attribute, std::string_view what);

    Level* level_;
    std::deque<TileRange> embedded_;
    std::map<std::filesystem::path, TileRange> tilesets_;
    std::map<std::filesystem::path, Object> templates_;
};

} // namespace hooke::tiled
