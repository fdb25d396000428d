#pragma once

#include <filesystem>
#include <functional>
#include <system_error>

// What files need of the operating system that the standard library lacks.
namespace hooke {

/// Waits until a file's bytes, or a folder's list of names, are on the disk.
std::error_code flush_to_disk(const std::filesystem::path& path);

/// Calls `action` while holding a lock that ends with the program at the latest. Where none can be had, just calls it.
void with_folder_locked(const std::filesystem::path& folder, const std::function<void()>& action);

} // namespace hooke
