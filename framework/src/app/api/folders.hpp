#pragma once

#include <filesystem>
#include <string>

namespace hooke {

/// Where a game's files are.
struct Folders {
    std::filesystem::path assets;
    bool installed = false; ///< Whether the assets belong to a package, and so are not to be written.
};

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// The folder for the player's options and saves, which is made if need be. Throws `Error` if it cannot be.
std::filesystem::path player_folder(const std::string& game);

/// Finds the folders of the game called `program`, whose `main` was compiled from `source_file`.
Folders find_folders(const std::string& program, const std::filesystem::path& assets,
                     const std::filesystem::path& source_file);

} // namespace hooke
