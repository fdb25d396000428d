#include <hooke/config/saved_data.hpp>

#include "config/player_file.hpp"
#include "config/saved_text.hpp"

#include <hooke/core/file.hpp>

#include <algorithm>
#include <array>

namespace hooke {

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
    for (const std::string& key : unsaved_) {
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
