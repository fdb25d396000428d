#pragma once

#include "level/tiled/node.hpp"

#include <hooke/level/object.hpp>

#include <functional>
#include <map>

namespace hooke::tiled {

/// The file that an attribute names. Throws `Error`, calling it a `what`, if it is not there.
std::filesystem::path locate(const Node& node, const char* attribute, std::string_view what);

/// Reads objects over their templates, and each template once.
class Templates {
public:
    /// Finds the tile of a template's `<object>` among the tilesets of its `<template>`.
    using FindTile = std::function<Cell(const Node& root, const Node& object)>;

    /// The names of the files that are read go into `files`. Without `find_tile`, no template has a tile.
    explicit Templates(std::vector<std::filesystem::path>& files, FindTile find_tile = {})
        : files_{&files}, find_tile_{std::move(find_tile)} {}

    /// An `<object>` as written, over what its template gives, if it has one.
    Object object(const Node& node);

private:
    const Object& template_of(const Node& instance);

    std::vector<std::filesystem::path>* files_;
    FindTile find_tile_;
    std::map<std::filesystem::path, Object> known_;
};

} // namespace hooke::tiled
