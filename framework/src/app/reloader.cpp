#include "app/reloader.hpp"

#include <algorithm>

namespace hooke {
namespace {

namespace fs = std::filesystem;

// Images are left out: they change in place, and the scene plays on.
bool is_built_from(const Level& level, const fs::path& file) {
    const auto shows_it = [&](const Layer& layer) { return layer.image && layer.image->path == file; };
    return std::ranges::count(level.files, file) > 0 && std::ranges::none_of(level.layers, shows_it) &&
           std::ranges::count(level.tileset.images, file, &ImageFile::path) == 0;
}

} // namespace

std::vector<fs::path> files_in_use(Context& context) {
    std::vector<fs::path> files = context.assets.gallery().files();
    for (std::size_t index = 0; index < context.scenes.size(); ++index) {
        if (const Scene& scene = context.scenes.at(index); scene.has_level()) {
            files.insert(files.end(), scene.level().files.begin(), scene.level().files.end());
        }
    }
    return files;
}

void Reloader::poll(double now) {
    watch_new_files();
    for (auto& [file, watcher] : watchers_) {
        if (watcher.poll(now)) {
            try {
                reload(file);
                problem_.clear();
            } catch (const Error& error) {
                problem_ = error.what();
            }
        }
    }
}

void Reloader::watch_new_files() {
    Context& context = game_->context();
    if (loads_seen_ == context.assets.loads()) {
        return;
    }
    loads_seen_ = context.assets.loads();
    for (const fs::path& file : files_in_use(context)) {
        watchers_[file].watch(file);
    }
}

void Reloader::reload(const fs::path& file) {
    Context& context = game_->context();
    context.assets.gallery().reload(file);
    for (std::size_t index = 0; index < context.scenes.size(); ++index) {
        const Scene& scene = context.scenes.at(index);
        if (scene.has_level() && is_built_from(scene.level(), file)) {
            if (game_->on_tape()) {
                throw Error{"{}: a level is not reloaded while a replay is recorded or played", file.string()};
            }
            context.scenes.rebuild(index);
        }
    }
}

} // namespace hooke
