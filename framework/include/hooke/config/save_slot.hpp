#pragma once

#include <hooke/config/saved_data.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// One saved game among several, with keys of its own: `hooke::SaveSlot slot{saved(), 2}`.
///
/// It is a view of a `SavedData`, which must outlive it, and whose functions these are. It is safe to copy and keep.
class SaveSlot {
public:
    /// The slot of this name. Throws `Error` if that is empty or has a `]`.
    SaveSlot(SavedData& data, std::string_view name);
    /// The slot whose name is this number.
    SaveSlot(SavedData& data, int number) : SaveSlot{data, std::to_string(number)} {}

    /// The value under `key`, or `fallback` if there is none. See `SavedData::get`.
    template <class T>
    auto get(std::string_view key, const T& fallback) const {
        return data_->get(full(key), fallback);
    }
    /// Stores a switch, a number or text.
    template <class T>
    void set(std::string_view key, const T& value) {
        data_->set(full(key), value);
    }
    /// Whether anything is stored under `key`.
    bool contains(std::string_view key) const { return data_->contains(full(key)); }
    /// Its keys that start with `prefix`, in order.
    std::vector<std::string> keys(std::string_view prefix = {}) const;
    /// Forgets `key`.
    void erase(std::string_view key) { data_->erase(full(key)); }
    /// Forgets each key that starts with `prefix`; without one, the whole saved game.
    void erase_all(std::string_view prefix = {}) { data_->erase_all(full(prefix)); }
    /// Writes all that has changed in the `SavedData`, in other slots too.
    void save() { data_->save(); }

    /// Whether it has no keys.
    bool empty() const { return keys().empty(); }
    /// Makes it hold what `other` holds, and nothing else.
    void copy_from(const SaveSlot& other);

private:
    std::string full(std::string_view key) const { return prefix_ + std::string{key}; }

    SavedData* data_;
    std::string prefix_;
};

} // namespace hooke
