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

void replace_whole(const fs::path& file, std::string_view bytes) {
    fs::path draft = file;
    draft += fmt::format(".{:08x}.tmp", std::random_device{}());
    try {
        write_new(draft, bytes);
        if (fs::exists(file)) {
            fs::permissions(draft, fs::status(file).permissions());
        }
        fs::rename(draft, file);
    } catch (const std::system_error&) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw;
    }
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
        const fs::path real = fs::weakly_canonical(fs::absolute(file)); // a link stays a link
        if (fs::exists(real) && (fs::status(real).permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw Error{"{}: cannot write it: the file is read-only", file.string()};
        }
        fs::create_directories(real.parent_path());
        replace_whole(real, bytes);
    } catch (const std::system_error& fault) {
        throw Error{"{}: cannot write it: {}", file.string(), fault.code().message()};
    }
}

} // namespace hooke
