#include "config/player_file.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <system_error>

namespace hooke {
namespace {

namespace fs = std::filesystem;

fs::path unused_name_beside(const fs::path& file) {
    fs::path aside;
    std::error_code left_to_the_write;
    for (int number = 1; aside.empty() || fs::exists(aside, left_to_the_write); ++number) {
        aside = fs::path{file} += fmt::format(".damaged-{}", number);
    }
    return aside;
}

} // namespace

std::optional<std::string> read_player_file(const fs::path& file, std::size_t max_bytes) {
    std::error_code fault;
    return fs::exists(file, fault) || fault ? std::optional{read_file(file, max_bytes)} : std::nullopt;
}

std::string set_aside(const fs::path& file, std::string_view bytes, std::string_view fault) {
    const fs::path aside = unused_name_beside(file);
    try {
        write_file(aside, bytes);
    } catch (const Error& error) {
        throw Error{"{} ({})", fault, error.what()};
    }
    return fmt::format("{} (what is good is in use, and the file as it was is kept as {})", fault,
                       aside.filename().string());
}

bool is_oversized(const fs::path& file, std::size_t max_bytes) {
    std::error_code fault;
    return fs::file_size(file, fault) > max_bytes && !fault;
}

std::string set_aside_oversized(const fs::path& file, std::size_t max_bytes) {
    const std::string fault = fmt::format("{}: it is over the limit of {} bytes", file.string(), max_bytes);
    const fs::path aside = unused_name_beside(file);
    std::error_code refusal;
    fs::rename(file, aside, refusal);
    if (refusal) {
        throw Error{"{}, and cannot be set aside: {}", fault, refusal.message()};
    }
    return fmt::format("{} (it is kept as {})", fault, aside.filename().string());
}

} // namespace hooke
