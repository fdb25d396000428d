#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// A file in the player's folder never stops the game, and is never written over while it holds what was not understood.
namespace hooke {

/// The file's bytes, or nothing if it has not been made yet. Throws `Error` if it is there and cannot be read.
std::optional<std::string> read_player_file(const std::filesystem::path& file, std::size_t max_bytes);

/// Keeps `bytes` as NAME.damaged-N beside `file`, and returns `fault` with word of that. Throws `Error`.
std::string set_aside(const std::filesystem::path& file, std::string_view bytes, std::string_view fault);

/// Whether there is such a file, and it is longer than `max_bytes`.
bool is_oversized(const std::filesystem::path& file, std::size_t max_bytes);

/// Renames such a file to NAME.damaged-N, and returns a message that says so. Throws `Error`.
std::string set_aside_oversized(const std::filesystem::path& file, std::size_t max_bytes);

} // namespace hooke
