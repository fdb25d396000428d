#include <hooke/scene/assets.hpp>

#include <fmt/format.h>

namespace hooke {

const Sheet& Assets::sheet(std::string_view name) {
    if (const auto found = sheets_.find(name); found != sheets_.end()) {
        return found->second;
    }
    ++loads_;
    return sheets_.emplace(name, gallery_.sheet(path(name))).first->second;
}

Level Assets::level(std::string_view name, const LoadOptions& options) {
    ++loads_;
    Level level = load_level(path(name), options);
    for (const std::string& warning : level.warnings) {
        fmt::print(stderr, "{}\n", warning);
    }
    if (level_check_) {
        level_check_(level);
    }
    return level;
}

} // namespace hooke
