#pragma once

#include <filesystem>
#include <string>

namespace hooke {

/// The arguments of `hooke new`.
struct NewOptions {
    std::string folder;
};

/// Copies the template of the Hooke at `prefix` into a new or empty folder, and returns the commands that build and
/// run it. Throws `Error`.
std::string write_project(const std::filesystem::path& folder, const std::filesystem::path& prefix);

/// Writes a small playable CMake project, and prints how to build and run it.
void new_command(const NewOptions& options);

} // namespace hooke
