#include "new.hpp"

#include "app/folders.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace hooke {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view plain_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

// The folder's name, as far as a CMake target can have it.
std::string program_name(const fs::path& folder) {
    std::string name;
    bool gap = false;
    for (const char letter : fs::canonical(folder).filename().string()) {
        if (plain_letters.find(letter) == std::string_view::npos || (name.empty() && letter == '-')) {
            gap = !name.empty();
        } else {
            name += std::exchange(gap, false) ? std::string{'_', letter} : std::string{letter};
        }
    }
    constexpr std::array taken{"all",     "bin",  "clean",      "help",       "hooke",         "install",
                               "package", "test", "preinstall", "edit_cache", "rebuild_cache", "package_source"};
    if (name.starts_with("hooke_") || std::ranges::find(taken, name) != taken.end()) {
        return "my_" + name;
    }
    return name.empty() ? "game" : name;
}

// A bracket argument, in which CMake expands nothing.
std::string cmake_literal(const std::string& text) {
    std::string fence;
    while ((text + "]").find("]" + fence + "]") != std::string::npos) {
        fence += '=';
    }
    return fmt::format("[{0}[{1}]{0}]", fence, text);
}

std::string shell_word(const fs::path& path) {
    std::string text = (path.string().starts_with('-') ? "." / path : path).string();
    if (text.find_first_not_of(std::string{plain_letters} + "./") == std::string::npos) {
        return text;
    }
    std::string quoted = "'";
    for (const char letter : text) {
        quoted += letter == '\'' ? std::string{R"('\'')"} : std::string{letter};
    }
    return quoted + "'";
}

void fill_in(std::string& text, std::string_view blank, const std::string& value) {
    for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at + value.size())) {
        text.replace(at, blank.size(), value);
    }
}

} // namespace

std::string write_project(const fs::path& folder, const fs::path& prefix) {
    const fs::path original = prefix / "share" / "hooke" / "template";
    std::string build_file = read_file(original / "CMakeLists.txt");
    try {
        if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
            throw Error{"{}: it is there already, and is not empty; name a new or an empty folder", folder.string()};
        }
        fs::create_directories(folder);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{original}) {
            if (entry.is_regular_file()) { // written, not copied, since a package's files may be read-only
                write_file(folder / entry.path().lexically_relative(original), read_file(entry.path()));
            }
        }
    } catch (const fs::filesystem_error& fault) {
        throw Error{"{}: cannot make the project: {}", folder.string(), fault.code().message()};
    }
    const std::string name = program_name(folder);
    fill_in(build_file, "@name@", name);
    fill_in(build_file, "@prefix@", cmake_literal(prefix.generic_string()));
    write_file(folder / "CMakeLists.txt", build_file);
    return fmt::format("cd {}\ncmake -B build\ncmake --build build\nbuild/bin/{}\n", shell_word(folder), name);
}

void new_command(const NewOptions& options) {
    const std::string commands = write_project(options.folder, program_folder().parent_path());
    fmt::print(stderr, "The project is ready. To build it and play:\n");
    fmt::print("{}", commands);
}

} // namespace hooke
