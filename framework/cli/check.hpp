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
    std::filesystem::path out; ///< Empty for no picture.
};

/// Loads a level with all that it uses, and prints its faults and where the view pulls in or overhangs. Throws `Error`.
void check_command(const CheckOptions& options);

} // namespace hooke
