#include <hooke/core/problems.hpp>

#include <set>
#include <string_view>
#include <utility>

namespace hooke {

void Problems::set(const std::filesystem::path& file, std::string message) {
    messages_.insert_or_assign(file, std::move(message));
    compose();
}

void Problems::clear(const std::filesystem::path& file) {
    if (messages_.erase(file) > 0) {
        compose();
    }
}

void Problems::compose() {
    text_.clear();
    std::set<std::string_view> told; // a broken tileset breaks its maps in the same words
    for (const auto& [file, message] : messages_) {
        if (told.insert(message).second) {
            text_ += text_.empty() ? message : '\n' + message;
        }
    }
}

} // namespace hooke
