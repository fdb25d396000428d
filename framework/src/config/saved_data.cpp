#include <hooke/config/saved_data.hpp>

#include "config/lines.hpp"

#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <system_error>

namespace hooke {
namespace {

namespace fs = std::filesystem;

constexpr int saved_data_format = 1;
constexpr std::size_t max_saved_bytes = std::size_t{4} << 20U;

struct NewerData : Error {
    using Error::Error;
};

int read_version(std::string_view line, std::string_view keyword, int newest) {
    const std::optional<double> version = take_word(line) == keyword ? parse_number(line) : std::nullopt;
    if (!version || *version < std::numeric_limits<int>::min()) {
        throw Error{"expected \"{} {}\"", keyword, newest};
    }
    if (*version > newest) {
        throw NewerData{"it was saved by a newer version of the game"};
    }
    return static_cast<int>(*version);
}

SavedData::Value read_saved_value(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (const std::optional<double> number = parse_number(text)) {
        return *number;
    }
    std::string value = take_quoted(text);
    if (!text.empty()) {
        throw Error{"there is more after the closing quote"};
    }
    return value;
}

// Returns what became of the file, to end a message with.
std::string set_aside(const fs::path& file, std::error_code& fault) {
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, fault); ++number) {
        aside = fs::path{file} += fmt::format(".damaged-{}", number);
    }
    fs::rename(file, aside, fault);
    return fault ? "nothing will be saved over it" : fmt::format("it is kept as {}", aside.string());
}

} // namespace

SavedData SavedData::open(const fs::path& file, int version) {
    SavedData data{version};
    std::error_code fault;
    std::optional<std::string> text;
    try {
        if (fs::exists(file, fault) || fault) {
            text = read_file(file, max_saved_bytes);
            data.read(*text, file.string());
        }
        data.file_ = file;
    } catch (const Error& error) {
        data = SavedData{version};
        if (text && !dynamic_cast<const NewerData*>(&error)) {
            data.problem_ = fmt::format("{}; {}", error.what(), set_aside(file, fault));
            data.file_ = fault ? fs::path{} : file;
        } else {
            data.problem_ = fmt::format("{}; nothing will be saved over it", error.what());
        }
    }
    return data;
}

SavedData SavedData::parse(std::string_view text, int version) {
    SavedData data{version};
    if (!text.empty()) {
        data.read(text, "saved data");
    }
    return data;
}

std::string SavedData::get(std::string_view key, std::string_view fallback) const {
    return std::get<std::string>(find(key, std::string{fallback}));
}

void SavedData::erase(std::string_view key) { changed_ = values_.erase(std::string{key}) > 0 || changed_; }

void SavedData::save() {
    if (file_.empty() || !changed_) {
        return;
    }
    try {
        const std::string text = text_of_version(version_);
        if (text.size() > max_saved_bytes) {
            throw Error{"{}: cannot save {} bytes; the limit is {}", file_.string(), text.size(), max_saved_bytes};
        }
        write_file(file_, text);
        stored_version_ = version_;
        changed_ = false;
        problem_.clear();
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

SavedData::Value SavedData::find(std::string_view key, Value fallback) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return fallback;
    }
    if (found->second.index() != fallback.index()) {
        constexpr std::array kinds{"a switch", "a number", "text"};
        throw Error{"the saved \"{}\" is {}, but was asked for as {}", key, kinds.at(found->second.index()),
                    kinds.at(fallback.index())};
    }
    return found->second;
}

double SavedData::number(std::string_view key, bool (*is_fit)(double)) const {
    const double stored = std::get<double>(find(key, 0.0));
    if (!is_fit(stored)) {
        throw Error{"the saved \"{}\" is {}, which does not fit the type of the fallback", key, stored};
    }
    return stored;
}

void SavedData::store(std::string_view key, Value value) {
    if (const double* number = std::get_if<double>(&value); number && !std::isfinite(*number)) {
        throw Error{"cannot save {} as \"{}\"; give a finite number", *number, key};
    }
    if (const auto found = values_.find(key); found == values_.end()) {
        values_.emplace(key, std::move(value));
        changed_ = true;
    } else if (found->second != value) {
        found->second = std::move(value);
        changed_ = true;
    }
}

void SavedData::read(std::string_view text, const std::string& name) {
    text = without_byte_order_mark(text);
    int line_number = 1;
    try {
        read_version(take_line(text), "hooke-save", saved_data_format);
        ++line_number;
        stored_version_ = read_version(take_line(text), "version", version_);
        for (++line_number; trimmed(text) != "end"; ++line_number) {
            if (text.empty()) {
                throw Error{"the file is cut short"};
            }
            if (std::string_view line = take_line(text); !line.empty()) {
                std::string key = take_quoted(line);
                if (!values_.emplace(std::move(key), read_saved_value(line)).second) {
                    throw Error{"this key is there twice"};
                }
            }
        }
    } catch (const NewerData& error) {
        throw NewerData{"{}: {}", name, error.what()};
    } catch (const Error& error) {
        throw Error{"{}:{}: {}", name, line_number, error.what()};
    }
}

std::string SavedData::text_of_version(int version) const {
    std::string text = fmt::format("hooke-save {}\nversion {}\n", saved_data_format, version);
    for (const auto& [key, value] : values_) {
        const auto* words = std::get_if<std::string>(&value);
        const auto spell = [](const auto& held) { return fmt::to_string(held); };
        text += fmt::format("{} {}\n", in_quotes(key), words ? in_quotes(*words) : std::visit(spell, value));
    }
    return text + "end\n";
}

} // namespace hooke
