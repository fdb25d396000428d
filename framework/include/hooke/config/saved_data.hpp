#pragma once

#include <hooke/core/error.hpp>

#include <cmath>
#include <filesystem>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

namespace hooke {

/// The little that a game remembers between runs, such as best times and levels reached.
///
///     if (time < saved.get("best_time", 999.0F)) { saved.set("best_time", time); saved.save(); }
class SavedData {
public:
    /// A switch, a number or text.
    using Value = std::variant<bool, double, std::string>;

    /// Empty data that lives in memory only. `version` is the game's own, to raise when its keys change meaning.
    explicit SavedData(int version = 1) : version_{version}, stored_version_{version} {}

    /// The data in `file`, or none if there is no such file. A damaged file is set aside under another name, and
    /// one from a newer version is left alone and never saved to; both give empty data, and `problem` says so.
    static SavedData open(const std::filesystem::path& file, int version = 1);
    /// Data from `to_text`, living in memory only. Throws `Error`.
    static SavedData parse(std::string_view text, int version = 1);

    /// The switch or number under `key`, or `fallback` if there is none. Throws `Error` if it is of another kind.
    template <class T>
        requires std::is_arithmetic_v<T>
    T get(std::string_view key, T fallback) const {
        if constexpr (std::is_same_v<T, bool>) {
            return std::get<bool>(find(key, fallback));
        } else {
            return contains(key) ? static_cast<T>(number(key, fits<T>)) : fallback;
        }
    }
    /// The text under `key`, or `fallback` if there is none. Throws `Error` if it is of another kind.
    std::string get(std::string_view key, std::string_view fallback) const;
    /// Whether anything is stored under `key`.
    bool contains(std::string_view key) const { return values_.contains(key); }

    /// Stores a switch or a number. Throws `Error` for a number that is not finite, or a whole one beyond 2^53.
    template <class T>
        requires std::is_arithmetic_v<T>
    void set(std::string_view key, T value) {
        if (std::is_integral_v<T> && std::abs(static_cast<double>(value)) >= whole_limit) {
            throw Error{"cannot save {} as \"{}\" without rounding it; save it as text", value, key};
        }
        store(key, static_cast<std::conditional_t<std::is_same_v<T, bool>, bool, double>>(value));
    }
    /// Stores text.
    void set(std::string_view key, std::string_view text) { store(key, std::string{text}); }
    /// Forgets `key`.
    void erase(std::string_view key);

    /// The game's version that wrote the data, so that it can convert older keys.
    int stored_version() const { return stored_version_; }
    /// Writes the file, if there is one and anything changed. If that fails, the old file stays and `problem` says why.
    void save();
    /// What went wrong in opening or saving the file. Empty when all is well.
    const std::string& problem() const { return problem_; }
    /// The data as text, with its stored version.
    std::string to_text() const { return text_of_version(stored_version_); }

private:
    static constexpr double whole_limit = 0x1p53; // a double holds every whole number below it

    template <class T>
    static bool fits(double number) {
        return number >= static_cast<double>(std::numeric_limits<T>::lowest()) &&
               number <= static_cast<double>(std::numeric_limits<T>::max()) &&
               (std::is_floating_point_v<T> || (number == std::floor(number) && std::abs(number) < whole_limit));
    }

    Value find(std::string_view key, Value fallback) const;
    double number(std::string_view key, bool (*is_fit)(double)) const;
    void store(std::string_view key, Value value);
    void read(std::string_view text, const std::string& name);
    std::string text_of_version(int version) const;

    std::map<std::string, Value, std::less<>> values_;
    std::filesystem::path file_;
    std::string problem_;
    int version_;
    int stored_version_;
    bool changed_ = false;
};

} // namespace hooke
