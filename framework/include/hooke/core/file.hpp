#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace hooke {

/// Throws `Error` unless `file` is a regular file. The message points to one of nearly that name, if there is one.
void require_file(const std::filesystem::path& file);

/// A file's bytes. Throws `Error` if it is missing, no regular file, or longer than `max_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes = std::size_t{256} << 20U);

/// Replaces a file in one step, making its folder if need be. Throws `Error`, and then leaves the old file whole.
void write_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace hooke
