#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <string>
#include <vector>

namespace hooke {
namespace {

namespace fs = std::filesystem;

std::string without_space(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
    return text;
}

// The line at which each C++ block of a Markdown page starts, if it is in none of `sources`.
std::vector<int> uncompiled_blocks(std::string_view page, const std::vector<std::string>& sources) {
    std::vector<int> missing;
    std::string block;
    bool inside = false;
    int number = 0;
    for (const std::string_view line : split(page, '\n')) {
        ++number;
        if (line == "```cpp" || line == "```c++") {
            inside = true;
            block.clear();
            missing.push_back(number);
        } else if (inside && line == "```") {
            const auto holds_it = [&](const std::string& source) { return source.find(block) != std::string::npos; };
            if (std::ranges::any_of(sources, holds_it)) {
                missing.pop_back();
            }
            inside = false;
        } else {
            block += without_space(std::string{line});
        }
    }
    return missing;
}

std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    for (const fs::path file : fs::recursive_directory_iterator{HOOKE_SOURCE_DIR / folder}) {
        if (file.extension() == extension) {
            files.push_back(file);
        }
    }
    return files;
}

std::vector<std::string> compiled_sources() {
    std::vector<std::string> sources;
    for (const char* folder : {"tests/docs", "tests/package", "framework/template", "game"}) {
        for (const char* extension : {".cpp", ".hpp"}) {
            for (const fs::path& file : files_under(folder, extension)) {
                sources.push_back(without_space(read_file(file)));
            }
        }
    }
    return sources;
}

TEST(Snippets, OnlyABlockThatDiffersInMoreThanSpaceIsReported) {
    const std::string page = "```cpp\nint  a =\n 1;\n```\n```ini\nb = 2\n```\n  ```cpp\r\nint a = 2;\r\n  ```\r\n";
    EXPECT_THAT(uncompiled_blocks(page, {"{inta=1;}"}), testing::ElementsAre(8));
}

TEST(Snippets, EveryBlockOfCodeInTheDocsIsCompiled) {
    const std::vector<std::string> sources = compiled_sources();
    std::vector<fs::path> pages = files_under("docs", ".md");
    pages.push_back(fs::path{HOOKE_SOURCE_DIR} / "README.md");
    for (const fs::path& page : pages) {
        for (const int line : uncompiled_blocks(read_file(page), sources)) {
            ADD_FAILURE() << page.string() << ':' << line << ": no source has this block; put it in tests/docs";
        }
    }
}

} // namespace
} // namespace hooke
