#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace hooke {

/// What a game or the `hooke` command exits with.
namespace exit_status {
inline constexpr int success = 0;
inline constexpr int failure = 1; ///< Bad input, or a write that failed.
inline constexpr int bad_usage = 2;
inline constexpr int signalled = 128; ///< Plus the signal's number, as shells have it.
} // namespace exit_status

/// Prints a line to standard error. It never throws, since after a hang-up there is still a game to save.
void print_message(std::string_view message);

/// Runs `step`. If that throws, prints why, and returns the message too.
std::optional<std::string> fault_in(const std::function<void()>& step);

/// Throws `Error` if anything that was printed has not reached its place.
void flush_standard_output();

/// The status that `program` returns; or `failure`, with a message, if it throws or its output was not all written.
int exit_status_of(const std::function<int()>& program);

} // namespace hooke
