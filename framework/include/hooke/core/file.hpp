#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace hooke {

/// Throws `Error` unless `file` is a regular file. The message points to one of nearly that name, if there is one.
void require_file(const std::filesystem::path& file);

/// A file's bytes. Throws `Error` if it is missing, no regular file, or longer than `max_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes = std::size_t{256} << 20U);

/// Replaces a file in one step, making its folder if need be. The bytes are on the disk before they take its name.
/// Throws `Error`, and then leaves the old file whole.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Makes a file's folder, and throws the `Error` that `write_file` would for want of room or rights. Changes no file.
void require_writable(const std::filesystem::path& file);

/// Calls `action` while no other program or thread is in this call for the same file, so that it can read the file,
/// change it and write it back without undoing another's change.
void with_file_locked(const std::filesystem::path& file, const std::function<void()>& action);

} // namespace hooke
