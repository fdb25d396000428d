#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace hooke {

/// The arguments of `hooke new`.
struct NewOptions {
    std::string folder;
};

/// Copies the template of the Hooke at `prefix` into a new or empty folder, and hands `tell` the commands that build
/// and run it. Throws `Error`, or what `tell` throws, and then leaves nothing behind.
void write_project(const std::filesystem::path& folder, const std::filesystem::path& prefix,
                   const std::function<void(const std::string&)>& tell);

/// Writes a small playable CMake project, and prints how to build and run it.
void new_command(const NewOptions& options);

} // namespace hooke
