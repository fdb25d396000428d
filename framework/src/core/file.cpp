#include "core/file_system.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <random>
#include <system_error>
#include <vector>

namespace hooke {
namespace {

namespace fs = std::filesystem;

std::error_code last_system_error() { return {errno, std::generic_category()}; }

// Points from a file that is missing to one of nearly its name, if its folder has one.
std::string near_miss(const fs::path& file) {
    const std::string typed = file.filename().string();
    std::vector<std::string> alike;
    std::error_code fault;
    for (fs::directory_iterator entry{"." / file.parent_path(), fault}; entry != fs::directory_iterator{};
         entry.increment(fault)) {
        if (std::string name = entry->path().filename().string(); name != typed && resembles(typed, name)) {
            alike.push_back(std::move(name));
        }
    }
    std::ranges::sort(alike);
    return alike.empty() ? "" : "; " + suggest(typed, alike);
}

std::uintmax_t size_of(const fs::path& file) {
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(file, fault);
    if (fault) {
        const bool missing = fault == std::errc::no_such_file_or_directory;
        throw Error{"{}: cannot read it: {}{}", file.string(), fault.message(), missing ? near_miss(file) : ""};
    }
    return size;
}

void write_new(const fs::path& file, std::string_view bytes) {
    std::ofstream stream{file, std::ios::binary};
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream) {
        throw std::system_error{last_system_error()};
    }
}

// New contents for a file, kept beside it until they are whole.
class Draft {
public:
    explicit Draft(const fs::path& file) : file_{fs::weakly_canonical(fs::absolute(file))} { // a link stays a link
        if (fs::exists(file_) && (fs::status(file_).permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw Error{"{}: cannot write it: the file is read-only", file.string()};
        }
        fs::create_directories(file_.parent_path());
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code renamed_already;
        fs::remove(draft_, renamed_already);
    }

    void write(std::string_view bytes) const { write_new(draft_, bytes); }

    void commit() const {
        if (const std::error_code fault = flush_to_disk(draft_)) {
            throw std::system_error{fault};
        }
        if (fs::exists(file_)) {
            fs::permissions(draft_, fs::status(file_).permissions());
        }
        fs::rename(draft_, file_);
        flush_to_disk(file_.parent_path()); // if this fails, a power cut can at worst bring back the old file
    }

private:
    fs::path file_;
    fs::path draft_ = fs::path{file_} += fmt::format(".{:08x}.tmp", std::random_device{}());
};

Error write_error(const fs::path& file, const std::system_error& fault) {
    return Error{"{}: cannot write it: {}", file.string(), fault.code().message()};
}

} // namespace

void require_file(const fs::path& file) { size_of(file); }

std::string read_file(const fs::path& file, std::size_t max_bytes) {
    const std::uintmax_t size = size_of(file);
    if (size > max_bytes) {
        throw Error{"{}: it has {} bytes, and the limit is {}", file.string(), size, max_bytes};
    }
    std::ifstream stream{file, std::ios::binary};
    if (!stream) {
        throw Error{"{}: cannot read it: {}", file.string(), last_system_error().message()};
    }
    std::string bytes(size, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
    try {
        if (fs::is_other(file)) { // a device or a pipe is written to, never replaced
            write_new(file, bytes);
            return;
        }
        const Draft draft{file};
        draft.write(bytes);
        draft.commit();
    } catch (const std::system_error& fault) {
        throw write_error(file, fault);
    }
}

void require_writable(const fs::path& file) {
    try {
        if (!fs::is_other(file)) {
            Draft{file}.write("\n");
        }
    } catch (const std::system_error& fault) {
        throw write_error(file, fault);
    }
}

// The folder is what is locked, since the file itself is replaced at each write.
void with_file_locked(const fs::path& file, const std::function<void()>& action) {
    const fs::path folder = "." / file.parent_path();
    std::error_code left_to_the_write;
    fs::create_directories(folder, left_to_the_write);
    with_folder_locked(folder, action);
}

} // namespace hooke
