#include "app/api/folders.hpp"

#include "core/api/owned.hpp"

#include <hooke/core/error.hpp>

#include <SDL.h>

#include <vector>

namespace hooke {
namespace {

namespace fs = std::filesystem;

// A package has its assets beside the program, and `cmake --install` puts them under share.
#ifdef HOOKE_SHIP
constexpr bool packaged = true;
#else
constexpr bool packaged = false;
#endif

// Takes over a folder's name from SDL.
fs::path adopted(char* name) {
    const Owned<char, SDL_free> owned{name};
    return owned ? fs::path{owned.get()}.parent_path() : fs::path{};
}

bool is_folder(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

void add_with_ancestors(fs::path folder, std::vector<fs::path>& places) {
    for (; folder.is_absolute() && folder.has_relative_path(); folder = folder.parent_path()) {
        places.push_back(folder);
    }
}

} // namespace

fs::path program_folder() { return adopted(SDL_GetBasePath()); }

fs::path player_folder(const std::string& game) {
    fs::path folder = adopted(SDL_GetPrefPath("", game.c_str()));
    if (folder.empty()) {
        throw Error{"cannot make a folder for {}'s options and saves, so none will be kept: {}", game, SDL_GetError()};
    }
    return folder;
}

Folders find_folders(const std::string& program, const fs::path& assets, const fs::path& source_file) {
    const fs::path package = packaged ? program_folder() : program_folder().parent_path() / "share" / program;

    std::vector<fs::path> places{package, program_folder()};
    add_with_ancestors(source_file.parent_path(), places);
    add_with_ancestors(program_folder(), places);
    add_with_ancestors(fs::current_path(), places);

    Folders folders{.assets = assets};
    for (const fs::path& place : places) {
        if (is_folder(place / assets)) {
            folders.assets = place / assets;
            folders.installed = place == package && assets.is_relative();
            break;
        }
    }
    return folders;
}

} // namespace hooke
