#pragma once

#include <hooke/core/schema.hpp>

namespace hooke {

/// The settings that every game has. Bindings are not among them, since they depend on a game's actions.
Schema framework_schema();

} // namespace hooke
