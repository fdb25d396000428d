#pragma once

#include <hooke/core/schema.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace hooke {

/// The checked values in an INI file. Throws `Error` with the file, line, cause and mend.
///
/// With `other_sections`, a section that is neither known nor a misspelling is listed there instead of refused.
Overrides read_settings(const std::filesystem::path& file, const Schema& schema,
                        std::vector<std::string>* other_sections);

/// The checked values of each `section.key=value`. Of two for one setting, the later wins. Throws `Error`.
Overrides read_assignments(std::span<const std::string> assignments, const Schema& schema);

} // namespace hooke
