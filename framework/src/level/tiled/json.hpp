#pragma once

#include "level/tiled/document.hpp"

#include <string_view>

namespace hooke::tiled {

/// What pugixml allocates for each.
inline constexpr std::size_t element_bytes = 64, attribute_bytes = 40;

/// The first attribute of each element that was read from JSON: its line. No XML attribute can have this name.
inline constexpr std::string_view json_line = "#line";

/// Copies JSON into `tree` word for word, for `document`. Throws `Error`.
///
/// An object or array is an element, named by its key if it has one. An object's plain values are attributes, and an
/// array's are its text, with commas between them.
void copy_json(std::string_view bytes, const Document& document, pugi::xml_node tree);

/// Rearranges what `copy_json` made into the elements that Tiled would have written as XML.
void reshape_as_xml(pugi::xml_node root);

} // namespace hooke::tiled
