#pragma once

#include "level/limits.hpp"

#include <hooke/level/properties.hpp>

#include <pugixml.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace hooke::tiled {

class Node;
class Project;

/// What all the files of one map or world share while they are read.
struct ReadState {
    Budget budget;
    Project* project = nullptr;
};

/// Whether Tiled sees an entry of a folder: it is a file, and not hidden.
bool is_listed_by_tiled(const std::filesystem::directory_entry& entry);

/// One Tiled file, always in the shape of its XML form.
class Document {
public:
    /// Reads XML or JSON, whatever the file is called. Throws `Error`.
    Document(const std::filesystem::path& file, ReadState& state);

    /// The outermost element. Throws `Error` unless it is a "map", "tileset", "template" or "world", if one is
    /// `expected`.
    Node root(std::string_view expected = {}) const;
    /// Where an element was written.
    Source source(pugi::xml_node element) const;
    /// Pays for memory that is about to be taken. Throws `Error`, naming `element`, if the budget is spent.
    void spend(std::size_t bytes, pugi::xml_node element = {}) const;
    ReadState& state() const { return *state_; }

private:
    void parse_xml();
    Source source_at(std::ptrdiff_t offset) const;

    std::shared_ptr<const std::filesystem::path> file_;
    ReadState* state_;
    std::string bytes_; // the tree's text points into them
    std::vector<std::uint32_t> line_starts_;
    pugi::xml_document tree_;
};

} // namespace hooke::tiled
