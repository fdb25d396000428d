#pragma once

#include <filesystem>
#include <string>

namespace hooke {

/// Where a game's files are.
struct Folders {
    std::filesystem::path assets;
    std::filesystem::path user; ///< For the player's settings and saves. Empty if the system has no such place.
    bool installed = false;     ///< Whether the assets belong to a package, and so are not to be written.
};

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// Finds the folders of the game called `program`, whose `main` was compiled from `source_file`.
Folders find_folders(const std::string& program, const std::filesystem::path& assets,
                     const std::filesystem::path& source_file);

} // namespace hooke
