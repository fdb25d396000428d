#include "app/reloader.hpp"

#include "config/api/file_watcher.hpp"
#include "render/api/graphics_cache.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

namespace fs = std::filesystem;

// Images are left out: they change in place, and the scene plays on.
bool is_built_from(const WorldMap& world, const fs::path& file) {
    const auto shows_it = [&file](const Room& room) {
        return std::ranges::any_of(room.layers,
                                   [&file](const Layer& layer) { return layer.image && layer.image->path == file; });
    };
    return std::ranges::count(world.files, file) > 0 && std::ranges::none_of(world.rooms, shows_it) &&
           std::ranges::count(world.rooms.front().tileset->images, file, &ImageFile::path) == 0;
}

// Every file and folder within `folder`, and itself.
std::vector<fs::directory_entry> tree_of(const fs::path& folder) {
    std::error_code fault;
    std::vector entries{fs::directory_entry{folder, fault}};
    for (fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied, fault};
         entry != fs::recursive_directory_iterator{}; entry.increment(fault)) {
        entries.push_back(*entry);
    }
    return entries;
}

} // namespace

Reloader::Reloader(Game& game) : game_{&game} {
    game.on_fault([this](const std::exception& fault) { return excuse(fault); });
    game.context().audio.on_bad_file([this](const Path& file, const Error& error) {
        sounds_.insert(file);
        problems().set(file, error.what());
    });
    game.context().assets.graphics().on_bad_shader(
        [this](const Path& file, const Error& error) { problems().set(file, error.what()); });
    watch_new_files();
}

Reloader::~Reloader() {
    game_->on_fault({});
    game_->context().audio.on_bad_file({});
    game_->context().assets.graphics().on_bad_shader({});
}

// One file's fault may lie in another, so each broken file is tried again at every edit.
void Reloader::poll(double now) {
    watch_new_files();
    std::set<Path> due = saved_files(now);
    const bool settings_changed = game_->context().config.poll(now);
    if (!mends_.poll(now) && !settings_changed && due.empty()) {
        return;
    }
    edited_ = true;
    for (const auto& [file, message] : problems().by_file()) {
        due.insert(file);
    }
    due.erase(Path{});
    for (const Path& file : due) {
        attempt(file, [&] { reload(file); });
    }
    attempt({}, [&] { game_->resume(); });
    watch_for_mends();
}

// Files take turns, since a look at each of a large world's would hold up a frame.
std::set<fs::path> Reloader::saved_files(double now) {
    constexpr std::size_t most_a_frame = 16;
    std::set<Path> saved;
    for (std::size_t left = std::min(watchers_.size(), most_a_frame); left > 0; --left, ++next_watcher_) {
        next_watcher_ = next_watcher_ == watchers_.end() ? watchers_.begin() : next_watcher_;
        if (next_watcher_->second.poll(now)) {
            saved.insert(next_watcher_->first);
        }
    }
    return saved;
}

void Reloader::watch_new_files() {
    Assets& assets = game_->context().assets;
    if (std::exchange(loads_seen_, assets.loads()) != assets.loads()) {
        for (const Path& file : assets.files()) {
            watchers_[file].watch(file);
        }
    }
    if (problems_seen_ != problems().text()) {
        watch_for_mends();
    }
}

// What a problem needs may never have loaded: it may be missing, or have been saved broken.
void Reloader::watch_for_mends() {
    problems_seen_ = problems().text();
    mends_ = {};
    if (problems_seen_.empty()) {
        return;
    }
    std::vector<Path> places = edited_files();
    for (const fs::directory_entry& entry : tree_of(game_->context().assets.path(""))) {
        if (std::error_code gone; entry.is_directory(gone)) {
            places.push_back(entry.path());
        }
    }
    for (const auto& [file, message] : problems().by_file()) {
        places.insert(places.end(), {file, file.parent_path()});
    }
    std::erase_if(places, [this](const Path& place) { return watchers_.contains(place); });
    mends_ = FileWatcher{places};
}

std::vector<fs::path> Reloader::edited_files() const {
    std::vector<Path> edited;
    for (const fs::directory_entry& entry : tree_of(game_->context().assets.path(""))) {
        if (std::error_code gone; entry.last_write_time(gone) > started_) {
            edited.push_back(entry.path());
        }
    }
    return edited;
}

// A recording is to end in its fault, and a replay to show it.
bool Reloader::excuse(const std::exception& fault) {
    if (game_->on_tape() || (!edited_ && edited_files().empty())) {
        return false;
    }
    problems().set({}, fault.what());
    return true;
}

void Reloader::attempt(const Path& file, const std::function<void()>& step) {
    problems().clear(file);
    try {
        step();
    } catch (const std::exception& fault) {
        problems().set(file, fault.what());
    }
}

void Reloader::reload(const Path& file) {
    Context& context = game_->context();
    if (sounds_.erase(file) > 0) {
        context.audio.preload(fs::absolute(file).string());
        return;
    }
    context.assets.graphics().reload(file);
    bool rebuilt = false;
    for (std::size_t index = 0; index < context.scenes.size(); ++index) {
        const Scene& scene = context.scenes.at(index);
        if (scene.has_level() && is_built_from(scene.world_map(), file)) {
            if (game_->on_tape()) {
                throw Error{"{}: a level is not reloaded while a replay is recorded or played", file.string()};
            }
            context.scenes.rebuild(index);
            rebuilt = true;
        }
    }
    if (!rebuilt) {
        context.assets.require_loadable(file);
    }
}

} // namespace hooke
