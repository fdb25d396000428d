#pragma once

#include "level/ldtk/json_file.hpp"

#include <hooke/core/error.hpp>

#include <optional>
#include <string_view>
#include <utility>

namespace hooke::ldtk {

/// A value of a `JsonFile`, whose type is checked as it is read. A null one is absent, and so are its members.
class Json {
public:
    /// The items of an array.
    class Items;

    /// The outermost value.
    explicit Json(const JsonFile& file) : Json{file, 0, "the file"} {}

    /// Whether it is there.
    explicit operator bool() const { return type() != Type::null; }
    bool is_array() const { return type() == Type::array; }
    bool is_object() const { return type() == Type::object; }
    Source source() const { return {file_->source_.file, static_cast<int>(value().line)}; }

    /// A member of an object. `key` must outlive it.
    Json operator[](std::string_view key) const;
    /// The items of an array; none if it is absent.
    Items items() const;

    /// Without a fallback, each of these must be there.
    std::string_view text(std::optional<std::string_view> fallback = {}) const;
    /// A number within `world_limit`.
    float number(std::optional<float> fallback = {}) const;
    int whole(int least, int most, std::optional<int> fallback = {}) const;
    /// One of the numbers by which LDtk names its definitions.
    int uid() const;
    bool flag(bool fallback) const;
    /// The numbers of an array from item `first` on, as in `[x, y]`.
    Vec2 pair(int first = 0) const;
    std::optional<Color> color() const;
    /// The file that it names, relative to `holder`. Throws `Error`, calling it a `what`, if there is none.
    std::filesystem::path file(const std::filesystem::path& holder, std::string_view what) const;
    /// A string, a number or a bool, as a property's text.
    std::string plain() const;

    /// Pays for memory that is about to be taken. Throws `Error` if the budget is spent.
    void spend(std::size_t bytes) const { file_->spend(bytes, static_cast<int>(value().line)); }

    /// Throws `Error`, beginning with the file and line.
    template <class... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
        throw Error{"{}: {}", source().text(), fmt::format(cause, std::forward<Args>(args)...)};
    }

private:
    using Type = JsonFile::Type;

    Json(const JsonFile& file, std::size_t index, std::string_view key) : file_{&file}, index_{index}, key_{key} {}

    const JsonFile::Value& value() const { return file_->values_[index_]; }
    Type type() const { return missing_ ? Type::null : value().type; }
    /// The index of the value after this one and all that it holds.
    std::size_t next() const { return is_array() || is_object() ? value().end : index_ + 1; }
    [[noreturn]] void refuse(std::string_view wanted) const;

    const JsonFile* file_;
    std::size_t index_; // if it is missing, that of its owner
    std::string_view key_;
    bool missing_ = false;
};

class Json::Items {
public:
    Items(const Json& first, std::size_t end) : item_{first}, end_{end} {}

    Items begin() const { return *this; }
    std::size_t end() const { return end_; }
    bool empty() const { return item_.index_ == end_; }

    bool operator==(std::size_t index) const { return item_.index_ == index; }
    Json operator*() const { return item_; }
    void operator++() { item_.index_ = item_.next(); }

private:
    Json item_;
    std::size_t end_;
};

} // namespace hooke::ldtk
