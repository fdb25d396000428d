#include "new.hpp"

#include "app/api/exit_status.hpp"
#include "app/api/folders.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace hooke {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view plain_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

// The folder's name, as far as a CMake target can have it.
std::string program_name(const fs::path& folder) {
    std::string name;
    bool gap = false;
    for (const char letter : folder.filename().string()) {
        if (plain_letters.find(letter) == std::string_view::npos || (name.empty() && letter == '-')) {
            gap = !name.empty();
        } else {
            name += std::exchange(gap, false) ? std::string{'_', letter} : std::string{letter};
        }
    }
    if (name.find_first_of(plain_letters.substr(0, 26)) == std::string::npos) { // CMake's keywords are in capitals
        name = lower_case(name);
    }
    constexpr std::array taken{"all",     "bin",  "clean",      "help",       "hooke",        "install",
                               "package", "test", "preinstall", "edit_cache", "rebuild_cache"};
    if (name.starts_with("hooke_") || name.starts_with("package_") || std::ranges::find(taken, name) != taken.end()) {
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

// CMake, or the makefiles that it writes, would misread these anywhere in a project's path.
void require_buildable(const fs::path& folder, const fs::path& real) {
    constexpr std::size_t longest_name = 200; // it leaves room for what CMake appends
    const std::string path = real.relative_path().generic_string();
    const auto is_control = [](unsigned char letter) { return letter < ' '; };
    if (path.find_first_of(";:|\"\\") != std::string::npos || path.find("$(") != std::string::npos ||
        std::ranges::any_of(path, is_control) || std::ranges::count(path, '[') != std::ranges::count(path, ']')) {
        throw Error{R"({}: CMake cannot build in "{}"; choose a path without ; : | " \ $(, a lone bracket, a tab or )"
                    "a line break",
                    folder.string(), real.string()};
    }
    if (real.filename().string().size() > longest_name) {
        throw Error{"{}: CMake cannot take so long a name; keep to {} letters", folder.string(), longest_name};
    }
}

// Writes files in a folder, and takes them away again, with the folders made for them, unless it is kept.
class Draft {
public:
    explicit Draft(fs::path folder) : folder_{std::move(folder)} {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    ~Draft() {
        std::error_code ignored;
        for (const fs::path& made : made_) {
            fs::remove(made, ignored);
        }
    }

    void write(const fs::path& file, std::string_view bytes) {
        for (fs::path part = folder_ / file; !fs::exists(fs::symlink_status(part)); part = part.parent_path()) {
            made_.insert(part);
        }
        write_file(folder_ / file, bytes);
    }

    void keep() { made_.clear(); }

private:
    fs::path folder_;
    std::set<fs::path, std::greater<>> made_; // a folder comes after what it holds
};

} // namespace

void write_project(const fs::path& folder, const fs::path& prefix,
                   const std::function<void(const std::string&)>& tell) try {
    const fs::path real = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
    require_buildable(folder, real);
    if (fs::exists(fs::symlink_status(real)) && !(fs::is_directory(real) && fs::is_empty(real))) {
        throw Error{"{}: it is there already, and is not empty; name a new or an empty folder", folder.string()};
    }
    const fs::path original = prefix / "share" / "hooke" / "template";
    const std::string name = program_name(real);
    std::string build_file = read_file(original / "CMakeLists.txt");
    fill_in(build_file, "@name@", name);
    fill_in(build_file, "@prefix@", cmake_literal(prefix.generic_string()));

    Draft draft{real};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{original}) {
        if (entry.is_regular_file()) { // written, not copied, since a package's files may be read-only
            const fs::path file = entry.path().lexically_relative(original);
            draft.write(file, file == "CMakeLists.txt" ? build_file : read_file(entry.path()));
        }
    }
    tell(fmt::format("cd {}\ncmake -B build\ncmake --build build\nbuild/bin/{}\n", shell_word(folder), name));
    draft.keep();
} catch (const fs::filesystem_error& fault) {
    throw Error{"{}: cannot make the project: {}", folder.string(), fault.code().message()};
}

void new_command(const NewOptions& options) {
    write_project(options.folder, program_folder().parent_path(), [](const std::string& commands) {
        fmt::print(stderr, "To build the project and play:\n");
        fmt::print("{}", commands);
        flush_standard_output();
    });
}

} // namespace hooke
