#include "config/settings_file.hpp"

#include "config/api/ini.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>

namespace hooke {
namespace {

constexpr std::size_t max_other_sections = 1000;

// The key must fit as well as the section, since a game may well have a [snake] beside [shake].
const Setting* meant_by(const Setting& typed, const Schema& schema) {
    const auto found = std::ranges::find_if(schema.settings(), [&](const Setting& known) {
        return (resembles(typed.section(), known.section()) || known.section().starts_with(typed.section())) &&
               resembles(typed.key(), known.key());
    });
    return found == schema.settings().end() ? nullptr : &*found;
}

[[noreturn]] void refuse_section(std::string_view section, const Schema& schema) {
    std::vector<std::string> known;
    for (const Setting& setting : schema.settings()) {
        if (std::ranges::find(known, setting.section()) == known.end()) {
            known.emplace_back(setting.section());
        }
    }
    throw Error{"unknown section [{}]; {}", section, suggest(section, known)};
}

[[noreturn]] void refuse_loose_key(std::string_view key, const Schema& schema) {
    const auto home = std::ranges::find(schema.settings(), key, &Setting::key);
    throw Error{"\"{}\" is in no section; put it under [{}]", key,
                home == schema.settings().end() ? "its section" : home->section()};
}

void read_entry(const IniEntry& entry, const Schema& schema, Overrides& values, std::vector<std::string>* others) {
    const Setting typed{.name = entry.name};
    if (typed.key() == typed.name) {
        refuse_loose_key(typed.name, schema);
    }
    if (schema.has_section(typed.section())) {
        const Setting& setting = schema.at(entry.name);
        if (entry.cut_short && setting.kind == Setting::Kind::text && !setting.check) {
            throw Error{"{} has a ; or # that may or may not start a comment; put the text in quotes", entry.name};
        }
        values.emplace(entry.name, setting.parse(entry.value));
    } else if (const Setting* meant = meant_by(typed, schema)) {
        throw Error{"unknown section [{}]; did you mean \"{}\"?", typed.section(), meant->section()};
    } else if (!others || others->size() >= max_other_sections) {
        refuse_section(typed.section(), schema);
    } else if (std::ranges::find(*others, typed.section()) == others->end()) {
        others->emplace_back(typed.section());
    }
}

} // namespace

SettingsFile read_settings(std::string_view text, const Schema& schema, std::vector<std::string>* other_sections) {
    Ini ini = parse_ini(text);
    SettingsFile file{.bad_lines = std::move(ini.bad_lines)};
    for (const IniEntry& entry : ini.entries) {
        if (!file.bad_lines.would_lead(entry.line_number) && !schema.find(entry.name)) {
            file.bad_lines.add(entry.line_number, ""); // a suggestion is slow to find, and would not be shown
            continue;
        }
        try {
            read_entry(entry, schema, file.values, other_sections);
        } catch (const Error& error) {
            file.bad_lines.add(entry.line_number, error.what());
        }
    }
    return file;
}

Overrides read_assignments(std::span<const std::string> assignments, const Schema& schema) {
    Overrides values;
    for (const std::string_view assignment : assignments) {
        try {
            const std::size_t equals = assignment.find('=');
            if (equals == std::string_view::npos) {
                throw Error{"there is no value; write section.key=value"};
            }
            const std::string name = lower_case(trimmed(assignment.substr(0, equals)));
            values[name] = schema.at(name).parse(assignment.substr(equals + 1));
        } catch (const Error& error) {
            throw Error{"--set {}: {}", assignment, error.what()};
        }
    }
    return values;
}

} // namespace hooke
