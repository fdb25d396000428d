#pragma once

#include <hooke/app/game.hpp>
#include <hooke/config/file_watcher.hpp>

#include <map>
#include <string>

namespace hooke {

/// The files that a game's art and its scenes' levels are made from.
std::vector<std::filesystem::path> files_in_use(Context& context);

/// Brings saved images and levels into a running game.
class Reloader {
public:
    /// Watches the files of `game`, which must outlive it.
    explicit Reloader(Game& game) : game_{&game} {}

    /// Reloads whatever has been saved. `now` is in seconds.
    void poll(double now);
    /// Why the last file that was saved is not in use. Empty when all is well.
    const std::string& problem() const { return problem_; }

private:
    void watch_new_files();
    void reload(const std::filesystem::path& file);

    Game* game_;
    std::map<std::filesystem::path, FileWatcher> watchers_;
    unsigned loads_seen_ = 0;
    std::string problem_;
};

} // namespace hooke
