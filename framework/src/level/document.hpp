#pragma once

#include "level/limits.hpp"

#include <hooke/level/properties.hpp>

#include <pugixml.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace hooke::tiled {

class Node;

/// One Tiled file, always in the shape of its XML form.
class Document {
public:
    /// Reads XML or JSON, whatever the file is called. Throws `Error`.
    Document(const std::filesystem::path& file, Budget& budget);

    /// The outermost element. Throws `Error` unless it is a "map", "tileset" or "template", as `expected`.
    Node root(std::string_view expected) const;
    /// Where an element was written.
    Source source(pugi::xml_node element) const;
    /// Pays for memory that is about to be taken. Throws `Error`, naming `element`, if the budget is spent.
    void spend(std::size_t bytes, pugi::xml_node element = {}) const;
    /// The budget that it shares with the level's other files.
    Budget& budget() const { return *budget_; }

private:
    void parse_xml();
    Source source_at(std::ptrdiff_t offset) const;

    std::shared_ptr<const std::filesystem::path> file_;
    Budget* budget_;
    std::string bytes_; // the tree's text points into them
    std::vector<std::uint32_t> line_starts_;
    pugi::xml_document tree_;
};

} // namespace hooke::tiled
