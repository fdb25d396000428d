#include "render/api/graphics_cache.hpp"

#include <hooke/scene/assets.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hooke {

Assets::Assets(std::filesystem::path folder)
    : folder_{std::move(folder)}, graphics_{std::make_unique<GraphicsCache>()} {}

Assets::Assets(const Assets& other)
    : folder_{other.folder_}, graphics_{std::make_unique<GraphicsCache>(*other.graphics_)}, sheets_{other.sheets_},
      shaders_{other.shaders_}, good_levels_{other.good_levels_}, level_check_{other.level_check_},
      problems_{other.problems_}, loads_{other.loads_} {}

Assets::~Assets() = default;

const Sheet& Assets::sheet(std::string_view name) {
    if (const auto found = sheets_.find(name); found != sheets_.end()) {
        return found->second;
    }
    ++loads_;
    return sheets_.emplace(name, graphics_->sheet(path(name))).first->second;
}

Font Assets::font(std::string_view name, float size) { return graphics_->font(path(name), size); }

Shader Assets::shader(std::string_view name) {
    if (const auto found = shaders_.find(name); found != shaders_.end()) {
        return found->second;
    }
    ++loads_;
    return shaders_.emplace(name, graphics_->shader(path(name))).first->second;
}

WorldMap Assets::world(std::string_view name, const LoadOptions& options) {
    KeptLevel level;
    const auto load = [&] {
        level = read_level(path(name), options);
        if (level_check_) {
            level_check_(*level);
        }
    };
    if (trial_) {
        load();
    } else {
        try_levels_or_fall_back(load);
    }
    return *level;
}

Level Assets::level(std::string_view name, const LoadOptions& options) {
    WorldMap read = world(name, options);
    return read.is_lone_map() ? std::move(static_cast<Level&>(read.rooms.front())) : read.merged();
}

void Assets::try_levels(const std::function<void()>& build) {
    Trial trial;
    run_trial(trial, build);
}

void Assets::try_levels_or_fall_back(const std::function<void()>& build) {
    Trial first;
    try {
        run_trial(first, build);
    } catch (const std::exception& fault) {
        if (first.suspect.empty()) {
            throw;
        }
        Trial second{.falling_back = true};
        run_trial(second, build);
        problems_.set(first.suspect, fault.what());
    }
}

void Assets::require_loadable(const std::filesystem::path& file) const {
    for (const auto& [key, level] : good_levels_) {
        if (std::ranges::count(level->files, file) > 0) {
            load_world(key.first, {.scale = key.second});
        }
    }
}

std::vector<std::filesystem::path> Assets::files() const {
    std::vector<std::filesystem::path> all = graphics_->files();
    for (const auto& [key, level] : good_levels_) {
        all.insert(all.end(), level->files.begin(), level->files.end());
    }
    return all;
}

void Assets::run_trial(Trial& trial, const std::function<void()>& build) {
    Trial* const outer = std::exchange(trial_, &trial);
    try {
        build();
    } catch (...) {
        trial_ = outer;
        throw;
    }
    trial_ = outer;
    for (const auto& [key, level] : trial.read) {
        good_levels_.insert_or_assign(key, level);
        problems_.clear(key.first);
    }
}

Assets::KeptLevel Assets::read_level(const std::filesystem::path& file, const LoadOptions& options) {
    ++loads_;
    const LevelKey key{file, options.scale};
    if (const auto good = good_levels_.find(key); good != good_levels_.end()) {
        if (trial_->falling_back) {
            return good->second;
        }
        trial_->suspect = file;
    }
    auto level = std::make_shared<const WorldMap>(load_world(file, options));
    for (const std::string& warning : level->warnings) {
        fmt::print(stderr, "{}\n", warning);
    }
    trial_->read.insert_or_assign(key, level);
    return level;
}

} // namespace hooke
