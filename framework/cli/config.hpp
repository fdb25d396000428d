#pragma once

#include "settings_options.hpp"

#include <string>

namespace hooke {

/// Every setting as `section.key = value`, then how the spring behaves, in comments. It reads back as a config.ini.
std::string describe_config(const Config& config);

/// `hooke config`: prints the settings in effect.
void config_command(const SettingsOptions& options);

} // namespace hooke
