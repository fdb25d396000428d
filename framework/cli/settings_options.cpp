#include "settings_options.hpp"

#include "app/api/settings.hpp"

#include <fmt/ranges.h>

namespace hooke {

Config load_config(const SettingsOptions& options) {
    Config config{framework_schema(),
                  {.file = options.file, .assignments = options.assignments, .allow_other_sections = true}};
    if (!config.unchecked_sections().empty()) {
        fmt::print(stderr, "{}: unchecked, since only the game knows them: [{}]\n", options.file.string(),
                   fmt::join(config.unchecked_sections(), "], ["));
    }
    return config;
}

} // namespace hooke
