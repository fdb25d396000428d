#include "level/ldtk/json.hpp"

#include "level/named_files.hpp"

#include <hooke/core/outline.hpp>

#include <cmath>
#include <limits>

namespace hooke::ldtk {

Json Json::operator[](std::string_view key) const {
    if (is_object()) {
        for (Json member{*file_, index_ + 1, key}; member.index_ < value().end; member.index_ = member.next()) {
            const char* const name = &file_->strings_[member.value().key];
            if (name[0] == key[0] && name == key) {
                return member;
            }
        }
    } else if (*this) {
        refuse("an object, in { }");
    }
    Json absent{*file_, index_, key};
    absent.missing_ = true;
    return absent;
}

Json::Items Json::items() const {
    if (*this && !is_array()) {
        refuse("an array, in [ ]");
    }
    return {{*file_, index_ + 1, key_}, next()};
}

std::string_view Json::text(std::optional<std::string_view> fallback) const {
    if (!*this && fallback) {
        return *fallback;
    }
    if (type() != Type::text) {
        refuse("a string");
    }
    const std::string_view string = &file_->strings_[value().text];
    spend(string.size()); // a definition's is copied for each instance
    return string;
}

float Json::number(std::optional<float> fallback) const {
    if (!*this && fallback) {
        return *fallback;
    }
    if (type() != Type::number || std::abs(value().number) > world_limit) {
        refuse(fmt::format("a number from {} to {}", -world_limit, world_limit));
    }
    return static_cast<float>(value().number);
}

int Json::whole(int least, int most, std::optional<int> fallback) const {
    if (!*this && fallback) {
        return *fallback;
    }
    if (type() != Type::number || value().number < least || value().number > most ||
        value().number != std::floor(value().number)) {
        refuse(fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(value().number);
}

int Json::uid() const { return whole(0, std::numeric_limits<int>::max()); }

bool Json::flag(bool fallback) const {
    if (*this && type() != Type::boolean) {
        refuse("true or false");
    }
    return *this ? value().number != 0.0 : fallback;
}

Vec2 Json::pair(int first) const {
    Vec2 numbers{};
    int index = -first;
    for (const Json item : items()) {
        if (index >= 0) {
            numbers[index] = item.number();
        }
        if (++index == 2) {
            return numbers;
        }
    }
    refuse(fmt::format("an array of {} numbers", first + 2));
}

std::optional<Color> Json::color() const {
    const std::optional<Color> parsed = parse_color(text(""));
    if (*this && !parsed) {
        refuse("a colour, as #RRGGBB");
    }
    return parsed;
}

std::filesystem::path Json::file(const std::filesystem::path& holder, std::string_view what) const {
    const std::string_view name = text();
    if (name.size() > max_path_bytes) {
        refuse("no longer than a path");
    }
    spend(max_path_bytes);
    std::filesystem::path path = resolve(holder, name);
    if (std::error_code fault; !std::filesystem::is_regular_file(path, fault)) {
        fail("the {} {} is missing; put it there, or locate it again in LDtk", what, path.string());
    }
    return path;
}

std::string Json::plain() const {
    switch (type()) {
    case Type::boolean: return flag(false) ? "true" : "false";
    case Type::number: return fmt::to_string(value().number);
    default: return std::string{text("")};
    }
}

void Json::refuse(std::string_view wanted) const {
    if (!*this) {
        fail(R"("{}" is missing; save the project again from LDtk)", key_);
    }
    const std::string found = is_array() ? "[...]" : is_object() ? "{...}" : plain();
    fail(R"("{}" holds {}{:.40}{}; it must be {})", key_, type() == Type::text ? "\"" : "", found,
         type() == Type::text ? "\"" : "", wanted);
}

} // namespace hooke::ldtk
