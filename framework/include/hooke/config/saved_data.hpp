#pragma once

#include <hooke/core/error.hpp>

#include <cmath>
#include <filesystem>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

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

    /// The data in `file`, or none if there is no such file. Of a damaged file, the good lines are kept and a copy is
    /// set aside. One from a newer version gives empty data, and is never saved to. `problem` tells of either.
    static SavedData open(const std::filesystem::path& file, int version = 1);
    /// Data from `to_text`, living in memory only. Throws `Error`.
    static SavedData parse(std::string_view text, int version = 1);

    /// The switch or number under `key`, or `fallback` if there is none.
    ///
    /// A value that the fallback's type cannot hold throws `Error` if this run set it. If it came from the file, it
    /// gives the fallback, and `problem` says so.
    template <class T>
        requires std::is_arithmetic_v<T>
    T get(std::string_view key, T fallback) const {
        if constexpr (std::is_same_v<T, bool>) {
            const Value* found = find(key, fallback);
            return found ? std::get<bool>(*found) : fallback;
        } else {
            const Value* found = find(key, 0.0, fits<T>);
            return found ? static_cast<T>(std::get<double>(*found)) : fallback;
        }
    }
    /// The text under `key`, or `fallback`, in the same way.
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
    /// The keys that start with `prefix`, in order. Those of a `SaveSlot` are left out.
    std::vector<std::string> keys(std::string_view prefix = {}) const;
    /// Forgets each of those.
    void erase_all(std::string_view prefix = {});
    /// The name of each `SaveSlot` that holds anything, in order.
    std::vector<std::string> slots() const;

    /// The game's version that wrote the data, so that it can convert older keys.
    int stored_version() const { return stored_version_; }
    /// Writes the keys that have changed into the file, if there is one, and keeps what another copy of the game has
    /// saved there. A slot that has changed is written whole. On failure the old file stays, and `problem` says why.
    void save();
    /// Whether a key has changed since the last save that succeeded.
    bool unsaved() const { return !unsaved_.empty(); }
    /// What went wrong in opening, reading or saving the file. Empty when all is well.
    const std::string& problem() const { return problem_; }
    /// The data as text, with its stored version.
    std::string to_text() const;

private:
    friend class SaveSlot;

    static constexpr double whole_limit = 0x1p53; // a double holds every whole number below it

    template <class T>
    static bool fits(double number) {
        return number >= static_cast<double>(std::numeric_limits<T>::lowest()) &&
               number <= static_cast<double>(std::numeric_limits<T>::max()) &&
               (std::is_floating_point_v<T> || (number == std::floor(number) && std::abs(number) < whole_limit));
    }

    const Value* find(std::string_view key, const Value& kind, bool (*is_fit)(double) = nullptr) const;
    void store(std::string_view key, Value value);
    void note_change(std::string_view key);
    void merge_into_file();

    using Keys = std::set<std::string, std::less<>>;

    std::map<std::string, Value, std::less<>> values_;
    Keys changed_;          // in this run
    Keys unsaved_;          // since the last save
    mutable Keys mistyped_; // in the file
    mutable std::string problem_;
    std::filesystem::path file_;
    int version_;
    int stored_version_;
};

} // namespace hooke
