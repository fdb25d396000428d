#pragma once

#include <hooke/config/config.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace hooke {

/// The flags `--config` and `--set`, which several subcommands share.
struct SettingsOptions {
    std::filesystem::path file; ///< Empty for the defaults.
    std::vector<std::string> assignments;
};

/// The framework's settings. A game's own sections are listed on standard error as unchecked. Throws `Error`.
Config load_config(const SettingsOptions& options);

} // namespace hooke
