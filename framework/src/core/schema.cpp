#include <hooke/core/error.hpp>
#include <hooke/core/schema.hpp>
#include <hooke/core/text.hpp>

namespace hooke {

void Schema::add(const Schema& other) {
    for (const Setting& setting : other.settings_) {
        add_setting(setting, other.defaults_.find(setting.name)->second);
    }
    lenders_.insert(lenders_.end(), other.lenders_.begin(), other.lenders_.end());
}

bool Schema::has_section(std::string_view section) const {
    return std::ranges::find(settings_, section, &Setting::section) != settings_.end();
}

const Setting* Schema::find(std::string_view name) const {
    const auto found = std::ranges::find(settings_, name, &Setting::name);
    return found == settings_.end() ? nullptr : &*found;
}

const Setting& Schema::at(std::string_view name) const {
    if (const Setting* found = find(name)) {
        return *found;
    }
    const Setting unknown{.name = name};
    const bool section_known = has_section(unknown.section());
    std::vector<std::string> known;
    for (const Setting& setting : settings_) {
        if (setting.key() == unknown.key() && section_known) {
            throw Error{"unknown key \"{}\" in [{}]; it belongs in [{}]", unknown.key(), unknown.section(),
                        setting.section()};
        }
        if (setting.key() == name) {
            throw Error{R"(unknown setting "{}"; did you mean "{}"?)", name, setting.name};
        }
        if (!section_known) {
            known.emplace_back(setting.name);
        } else if (setting.section() == unknown.section()) {
            known.emplace_back(setting.key());
        }
    }
    if (!section_known) {
        throw Error{"unknown setting \"{}\"; {}", name, suggest(name, known)};
    }
    throw Error{"unknown key \"{}\" in [{}]; {}", unknown.key(), unknown.section(), suggest(unknown.key(), known)};
}

void Schema::add_setting(const Setting& setting, const SettingValue& value) {
    if (setting.key() == setting.name || lower_case(setting.name) != setting.name) {
        throw Error{"the setting \"{}\" must be named section.key, in lower case", setting.name};
    }
    if (!defaults_.emplace(setting.name, setting.parse(to_text(value))).second) {
        throw Error{"the setting \"{}\" is declared twice; rename one", setting.name};
    }
    settings_.push_back(setting);
}

} // namespace hooke
