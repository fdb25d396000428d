#include "config/api/file_watcher.hpp"

#include <algorithm>
#include <system_error>

namespace hooke {
namespace {

constexpr double look_interval = 0.1;   // s
constexpr double settle_time = 0.199;   // s: two looks, whichever way the clock rounds
constexpr double gap_settle_time = 2.0; // s: editors empty or remove a file before they write it

} // namespace

FileWatcher::Stamp FileWatcher::Stamp::of(const std::filesystem::path& file) {
    std::error_code fault;
    const std::uintmax_t size =
        std::filesystem::is_directory(file, fault) ? 1 : std::filesystem::file_size(file, fault);
    return fault ? Stamp{} : Stamp{std::filesystem::last_write_time(file, fault), size};
}

FileWatcher::FileWatcher(std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        watch(file);
    }
}

void FileWatcher::watch(const std::filesystem::path& file) {
    if (std::ranges::find(files_, file, &Watched::file) == files_.end()) {
        const Stamp stamp = Stamp::of(file);
        files_.push_back({file, stamp, stamp});
    }
}

bool FileWatcher::poll(double now) {
    if (now < next_look_) {
        return false;
    }
    next_look_ = now + look_interval;

    bool changed = false;
    bool gap = false;
    for (Watched& watched : files_) {
        if (const Stamp stamp = Stamp::of(watched.file); stamp != watched.latest) {
            watched.latest = stamp;
            last_change_ = now;
        }
        if (watched.latest != watched.reported) {
            changed = true;
            gap = gap || watched.latest.size == 0;
        }
    }
    if (!changed || now - last_change_ < (gap ? gap_settle_time : settle_time)) {
        return false;
    }
    for (Watched& watched : files_) {
        watched.reported = watched.latest;
    }
    return true;
}

} // namespace hooke
