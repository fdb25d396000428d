#pragma once

#include <hooke/core/file.hpp>

#include <filesystem>
#include <random>
#include <string>
#include <string_view>

namespace hooke::test {

/// A new, empty folder that is removed again with all that it holds.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file in the folder and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        write_file(path_ / name, bytes);
        return path_ / name;
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("hooke-test-" + std::to_string(std::random_device{}()));
};

} // namespace hooke::test
