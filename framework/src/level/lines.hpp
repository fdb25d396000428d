#pragma once

#include <hooke/core/rings.hpp>

namespace hooke {

/// The polylines, with those that meet at their ends made one.
std::vector<Ring> joined_end_to_end(std::vector<Ring> lines);

} // namespace hooke
