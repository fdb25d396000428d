#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace hooke {

/// Notices when files are saved, and waits for the editor to finish.
class FileWatcher {
public:
    /// Watches nothing.
    FileWatcher() = default;
    /// Watches each of `files`.
    explicit FileWatcher(std::span<const std::filesystem::path> files);

    /// Watches `file` too, from its present state. It need not exist yet. Watching it again changes nothing.
    /// A folder counts as saved when a file is added to it, renamed or removed.
    void watch(const std::filesystem::path& file);

    /// True once after each save, when the files have been still for 0.2 s; or for 2 s, if one is empty or missing.
    /// `now` is in seconds on any steady clock. It looks at the disk ten times a second at most, and never allocates.
    bool poll(double now);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0; // 0 for a missing file too

        static Stamp of(const std::filesystem::path& file);
        bool operator==(const Stamp&) const = default;
    };
    struct Watched {
        std::filesystem::path file;
        Stamp reported;
        Stamp latest;
    };

    std::vector<Watched> files_;
    double next_look_ = 0.0;
    double last_change_ = 0.0;
};

} // namespace hooke
