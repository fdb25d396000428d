#pragma once

#include "level/tiled/node.hpp"

#include <hooke/level/object.hpp>

namespace hooke::tiled {

/// The point of a box that a word such as "topleft", "center" or "bottom" names, in fractions of its size.
Vec2 alignment(std::string_view word);

/// The object that `node` describes, as written, over what its template gives. Its tile is left to the caller.
Object read_object(const Node& node, const Object& base = {});

} // namespace hooke::tiled
