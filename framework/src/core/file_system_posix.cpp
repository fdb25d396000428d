#include "core/file_system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace hooke {
namespace {

class Descriptor {
public:
    explicit Descriptor(const std::filesystem::path& path) : number_{open(path.c_str(), O_RDONLY | O_CLOEXEC)} {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    int number() const { return number_; }

private:
    int number_;
};

} // namespace

std::error_code flush_to_disk(const std::filesystem::path& path) {
    const Descriptor opened{path};
    const bool flushed = opened.number() >= 0 && (fsync(opened.number()) == 0 || errno == EINVAL); // not on every disk
    return flushed ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

void with_folder_locked(const std::filesystem::path& folder, const std::function<void()>& action) {
    const Descriptor opened{folder};
    while (flock(opened.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
    action();
}

} // namespace hooke
