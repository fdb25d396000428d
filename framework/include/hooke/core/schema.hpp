#pragma once

#include <hooke/core/fields.hpp>

#include <memory>
#include <vector>

namespace hooke {

/// All the settings that a program knows, in the order of their declaration.
class Schema {
public:
    /// The schema of the given structs, with their own defaults.
    template <Declared... T>
    static Schema of() {
        Schema schema;
        (schema.add(T{}), ...);
        return schema;
    }

    /// Adds the settings that a struct declares, with its values as their defaults. Throws `Error` for a repeated name.
    template <Declared T>
    void add(T defaults) {
        const auto kept = std::make_shared<T>(std::move(defaults));
        Fields fields{[this](const Setting& setting, SettingValue& value) { add_setting(setting, value); }};
        kept->declare(fields);
        lenders_.push_back(kept);
    }

    /// Adds all of another schema's settings.
    void add(const Schema& other);

    /// Every declaration.
    std::span<const Setting> settings() const { return settings_; }
    /// Every default.
    const Overrides& defaults() const { return defaults_; }
    /// Whether any setting is in `section`.
    bool has_section(std::string_view section) const;
    /// The setting with this full name, or null.
    const Setting* find(std::string_view name) const;
    /// The setting with this full name. Throws `Error`, suggesting the nearest.
    const Setting& at(std::string_view name) const;

private:
    void add_setting(const Setting& setting, const SettingValue& value);

    std::vector<Setting> settings_;
    Overrides defaults_;
    std::vector<std::shared_ptr<const void>> lenders_; // a declaration may borrow its text from its struct
};

} // namespace hooke
