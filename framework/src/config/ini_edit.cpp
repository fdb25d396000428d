#include "config/api/ini.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>

namespace hooke {
namespace {

std::size_t offset_in(std::string_view text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}

std::string line_end_of(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first == std::string_view::npos) {
        return "\n";
    }
    return std::string{text.substr(first, text.substr(first).starts_with("\r\n") ? 2 : 1)};
}

void replace_value(std::string& text, const IniEntry& entry, std::string value) {
    const std::size_t start = offset_in(text, entry.spelled);
    if (entry.spelled.empty() && start < text.size() && (text[start] == ';' || text[start] == '#')) {
        value += ' ';
    }
    text.replace(start, entry.spelled.size(), value);
}

// The last setting under a section's heading, or else the heading. Empty if there is no such section.
std::string_view last_line_of(std::string_view section, const Ini& ini) {
    std::string_view last;
    for (const IniHeading& heading : ini.headings) {
        last = heading.name == section ? heading.line : last;
    }
    for (const IniEntry& entry : ini.entries) {
        if (!last.empty() && entry.line.data() > last.data() && Setting{.name = entry.name}.section() == section) {
            last = entry.line;
        }
    }
    return last;
}

void add_line(std::string& text, const Ini& ini, const Setting& setting, std::string_view value) {
    const std::string line_end = line_end_of(text);
    const std::string line = fmt::format("{} = {}", setting.key(), value);
    if (const std::string_view last = last_line_of(setting.section(), ini); !last.empty()) {
        text.insert(std::min(text.find_first_of("\r\n", offset_in(text, last)), text.size()), line_end + line);
        return;
    }
    if (!text.empty()) {
        text += text.ends_with(line_end.back()) ? line_end : line_end + line_end;
    }
    text += fmt::format("[{1}]{0}{2}{0}", line_end, setting.section(), line);
}

} // namespace

std::string spelled_for_ini(const SettingValue& value) {
    std::string text = to_text(value);
    if (!text.empty() && text.find_first_of(";#") == std::string::npos && text.find_first_of("\"'") != 0) {
        return text;
    }
    return fmt::format("{0}{1}{0}", text.find('"') == std::string::npos ? '"' : '\'', text);
}

std::string without_keys(std::string_view text, std::span<const std::string> names) {
    const Ini ini = parse_ini(text);
    BadLines unwanted;
    for (const IniEntry& entry : ini.entries) {
        if (std::ranges::count(names, entry.name) > 0) {
            unwanted.add(entry.line_number, "");
        }
    }
    return unwanted.cut_from(text);
}

std::string edited_ini(std::string text, const Overrides& changes, std::string_view file) {
    Ini ini = parse_ini(text);
    ini.bad_lines.refuse(file);
    for (const auto& [name, value] : changes) {
        if (to_text(value).find_first_of("\r\n") != std::string::npos) {
            throw Error{"{}: cannot save {}, since a value must fit on one line", file, name};
        }
        if (const auto old = std::ranges::find(ini.entries, name, &IniEntry::name); old != ini.entries.end()) {
            replace_value(text, *old, spelled_for_ini(value));
        } else {
            add_line(text, ini, {.name = name}, spelled_for_ini(value));
        }
        ini = parse_ini(text);
        const auto saved = std::ranges::find(ini.entries, name, &IniEntry::name);
        if (saved == ini.entries.end() || saved->value != to_text(value)) {
            throw Error{"{}: cannot save {}, since it would not read back the same; take out its quotes", file, name};
        }
    }
    return text;
}

} // namespace hooke
