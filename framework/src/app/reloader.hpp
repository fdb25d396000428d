#pragma once

#include "config/api/file_watcher.hpp"

#include <hooke/app/game.hpp>

#include <map>
#include <set>
#include <string>

namespace hooke {

/// Brings saved settings, images and levels into a running game, and keeps what is wrong with them from ending it.
///
/// A file that will not load leaves its last good form in use. If the game throws once files have been edited, it halts
/// until the next edit. Either way, the message is among the assets' problems.
class Reloader {
public:
    /// Watches the files of `game`, which must outlive it.
    explicit Reloader(Game& game);
    Reloader(const Reloader&) = delete;
    Reloader& operator=(const Reloader&) = delete;
    ~Reloader();

    /// Reloads whatever has been saved. `now` is in seconds.
    void poll(double now);

private:
    using Path = std::filesystem::path;

    Problems& problems() const { return game_->context().assets.problems(); }
    std::set<Path> saved_files(double now);
    void watch_new_files();
    void watch_for_mends();
    std::vector<Path> edited_files() const;
    bool excuse(const std::exception& fault);
    void attempt(const Path& file, const std::function<void()>& step);
    void reload(const Path& file);

    Game* game_;
    std::filesystem::file_time_type started_ = std::filesystem::file_time_type::clock::now();
    std::map<Path, FileWatcher> watchers_;
    std::map<Path, FileWatcher>::iterator next_watcher_ = watchers_.end();
    FileWatcher mends_;     // wherever a problem's mend might be made
    std::set<Path> sounds_; // that have failed to load
    std::string problems_seen_;
    unsigned loads_seen_ = 0;
    bool edited_ = false;
};

} // namespace hooke
