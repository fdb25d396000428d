#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace hooke {

/// Faults that a running game can live with: a message for each file, which stays until that file is mended.
class Problems {
public:
    /// Says what is wrong with a file, in the place of what was.
    void set(const std::filesystem::path& file, std::string message);
    /// Says that all is well with a file.
    void clear(const std::filesystem::path& file);

    /// The message for each file that has one.
    const std::map<std::filesystem::path, std::string>& by_file() const { return messages_; }
    /// The messages, each once and on a line of its own. Empty when all is well.
    const std::string& text() const { return text_; }

private:
    void compose();

    std::map<std::filesystem::path, std::string> messages_;
    std::string text_;
};

} // namespace hooke
