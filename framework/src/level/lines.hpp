#pragma once

#include "core/api/rings.hpp"

namespace hooke {

/// The polylines, with those that meet at their ends made one.
std::vector<Ring> joined_end_to_end(std::vector<Ring> lines);

} // namespace hooke
