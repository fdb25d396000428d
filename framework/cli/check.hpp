#pragma once

#include "settings_options.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace hooke {

/// The flags of `hooke check`.
struct CheckOptions {
    std::filesystem::path level;
    SettingsOptions settings;
    std::vector<std::string> solid_layers;
    std::filesystem::path out;  ///< Empty for no picture.
    std::filesystem::path path; ///< A path CSV to play too. Empty for none.
    bool strict = false;
};

/// Loads a level with all that it uses, and prints its faults and where the view pulls in or overhangs.
/// Throws `Error`, for a warning too if it is to be strict.
void check_command(const CheckOptions& options);

} // namespace hooke
