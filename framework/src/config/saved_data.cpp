#include <hooke/config/saved_data.hpp>

#include "config/player_file.hpp"
#include "config/saved_text.hpp"
#include "config/slot_keys.hpp"

#include <hooke/core/file.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace hooke {
namespace {

// The first of the entries whose keys start with `prefix`, and the one after their last.
template <class Map>
auto entries_under(Map& values, std::string_view prefix) {
    const auto first = values.lower_bound(prefix);
    const auto is_under = [prefix](const auto& entry) { return entry.first.starts_with(prefix); };
    return std::pair{first, std::find_if_not(first, values.end(), is_under)};
}

} // namespace

SavedData SavedData::open(const std::filesystem::path& file, int version) {
    SavedData data{version};
    data.file_ = file;
    try {
        with_file_locked(file, [&] {
            if (is_oversized(file, max_saved_bytes)) {
                data.problem_ = set_aside_oversized(file, max_saved_bytes);
            }
            if (const std::optional<std::string> text = read_player_file(file, max_saved_bytes)) {
                const SavedText saved = SavedText::parse(*text, version, file.string());
                data.values_ = saved.values;
                data.stored_version_ = saved.version;
                if (!saved.bad_lines.empty()) {
                    data.problem_ = set_aside(file, *text, saved.bad_lines.describe(file.string()));
                    write_file(file, saved.to_text());
                }
            }
        });
    } catch (const Error& error) {
        data.problem_ = error.what();
    }
    return data;
}

SavedData SavedData::parse(std::string_view text, int version) {
    SavedData data{version};
    if (!text.empty()) {
        SavedText saved = SavedText::parse(text, version, "saved data");
        saved.bad_lines.refuse("saved data");
        data.values_ = std::move(saved.values);
        data.stored_version_ = saved.version;
    }
    return data;
}

std::string SavedData::get(std::string_view key, std::string_view fallback) const {
    const Value* found = find(key, std::string{});
    return found ? std::get<std::string>(*found) : std::string{fallback};
}

void SavedData::erase(std::string_view key) {
    if (values_.erase(std::string{key}) > 0) {
        note_change(key);
    }
}

std::vector<std::string> SavedData::keys(std::string_view prefix) const {
    std::vector<std::string> found;
    for (auto [entry, last] = entries_under(values_, prefix); entry != last; ++entry) {
        if (slot_prefix_of(entry->first) == slot_prefix_of(prefix)) {
            found.push_back(entry->first);
        }
    }
    return found;
}

void SavedData::erase_all(std::string_view prefix) {
    for (const std::string& key : keys(prefix)) {
        erase(key);
    }
}

std::vector<std::string> SavedData::slots() const {
    std::set<std::string_view> names;
    for (auto [entry, last] = entries_under(values_, slot_opening); entry != last; ++entry) {
        if (const std::string_view prefix = slot_prefix_of(entry->first); !prefix.empty()) {
            names.insert(prefix.substr(0, prefix.size() - slot_closing.size()).substr(slot_opening.size()));
        }
    }
    return {names.begin(), names.end()};
}

void SavedData::save() {
    if (file_.empty() || !unsaved()) {
        return;
    }
    try {
        problem_.clear();
        with_file_locked(file_, [this] { merge_into_file(); });
        stored_version_ = version_;
        unsaved_.clear();
    } catch (const Error& error) {
        problem_ = fmt::format("{}; the game is not saved", error.what());
    }
}

std::string SavedData::to_text() const { return SavedText{stored_version_, values_}.to_text(); }

const SavedData::Value* SavedData::find(std::string_view key, const Value& kind, bool (*is_fit)(double)) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return nullptr;
    }
    const Value& value = found->second;
    const bool same_kind = value.index() == kind.index();
    if (same_kind && (is_fit == nullptr || is_fit(std::get<double>(value)))) {
        return &value;
    }
    constexpr std::array kinds{"a switch", "a number", "text"};
    const std::string fault =
        same_kind ? fmt::format("{}, which does not fit the type of the fallback", std::get<double>(value))
                  : fmt::format("{}, but was asked for as {}", kinds.at(value.index()), kinds.at(kind.index()));
    if (changed_.contains(key)) {
        throw Error{"the saved \"{}\" is {}", key, fault};
    }
    if (mistyped_.emplace(key).second) {
        problem_ += fmt::format("{}{}: \"{}\" is {}; it is passed over", problem_.empty() ? "" : "\n",
                                file_.empty() ? "saved data" : file_.string(), key, fault);
    }
    return nullptr;
}

void SavedData::store(std::string_view key, Value value) {
    if (const double* number = std::get_if<double>(&value); number && !std::isfinite(*number)) {
        throw Error{"cannot save {} as \"{}\"; give a finite number", *number, key};
    }
    if (const auto found = values_.find(key); found == values_.end()) {
        values_.emplace(key, std::move(value));
        note_change(key);
    } else if (found->second != value) {
        found->second = std::move(value);
        note_change(key);
    }
}

void SavedData::note_change(std::string_view key) {
    if (!unsaved_.contains(key)) {
        unsaved_.emplace(key);
        changed_.emplace(key);
    }
}

// What the file has gained meanwhile stays out of `values_`, since no replay could repeat its arrival.
void SavedData::merge_into_file() {
    const std::optional<std::string> text = read_player_file(file_, max_saved_bytes);
    SavedText merged = text ? SavedText::parse(*text, version_, file_.string()) : SavedText{};
    if (!text || !merged.bad_lines.empty()) {
        merged.values.insert(values_.begin(), values_.end());
    }
    const auto replaced = std::ranges::find_first_of(mistyped_, unsaved_);
    if (!merged.bad_lines.empty()) {
        problem_ = set_aside(file_, *text, merged.bad_lines.describe(file_.string()));
    } else if (text && replaced != mistyped_.end()) {
        problem_ = set_aside(file_, *text, fmt::format("{}: \"{}\" had the wrong type", file_.string(), *replaced));
    }
    std::string_view last_slot;
    for (const std::string& key : unsaved_) {
        // A slot is one game, which must not become a blend of two.
        if (const std::string_view slot = slot_prefix_of(key); !slot.empty() && slot != last_slot) {
            const auto theirs = entries_under(merged.values, slot);
            merged.values.erase(theirs.first, theirs.second);
            const auto ours = entries_under(values_, slot);
            merged.values.insert(ours.first, ours.second);
            last_slot = slot;
        }
        merged.values.erase(key);
        if (const auto found = values_.find(key); found != values_.end()) {
            merged.values.insert(*found);
        }
    }
    merged.version = version_;
    const std::string new_text = merged.to_text();
    if (new_text.size() > max_saved_bytes) {
        throw Error{"{}: cannot save {} bytes; the limit is {}", file_.string(), new_text.size(), max_saved_bytes};
    }
    write_file(file_, new_text);
    std::erase_if(mistyped_, [this](const std::string& key) { return unsaved_.contains(key); });
}

} // namespace hooke
