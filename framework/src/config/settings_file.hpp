#pragma once

#include "config/api/lines.hpp"

#include <hooke/core/schema.hpp>

#include <span>
#include <string>
#include <vector>

namespace hooke {

/// What an INI file sets.
struct SettingsFile {
    Overrides values;   ///< From its good lines.
    BadLines bad_lines; ///< The others.
};

/// Checks the text of an INI file against a schema.
///
/// With `other_sections`, a section that is neither known nor a misspelling is listed there instead of refused.
SettingsFile read_settings(std::string_view text, const Schema& schema,
                           std::vector<std::string>* other_sections = nullptr);

/// The checked values of each `section.key=value`. Of two for one setting, the later wins. Throws `Error`.
Overrides read_assignments(std::span<const std::string> assignments, const Schema& schema);

} // namespace hooke
