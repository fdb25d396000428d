#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace hooke {

/// A switch, a number, or text (which includes a choice's word).
using SettingValue = std::variant<bool, float, std::string>;

/// Values for some settings, by full name. Those left out keep what they had.
using Overrides = std::map<std::string, SettingValue, std::less<>>;

/// The numbers that a setting allows, and what they measure.
struct Range {
    float min = 0.0F;
    float max = 1.0F;
    std::string_view unit;
};

/// The declaration of one setting. It borrows its text, which is normally literal.
struct Setting {
    /// What a setting holds.
    enum class Kind { toggle, number, whole_number, choice, text };

    std::string_view name; ///< `section.key`, in lower case.
    Kind kind = Kind::number;
    std::string_view help; ///< One sentence.
    Range range;
    std::span<const std::string_view> words;        ///< A choice's words, or those that may stand for a number.
    void (*check)(std::string_view text) = nullptr; ///< Throws `Error` for text that will not do.

    /// The name before the dot.
    std::string_view section() const { return name.substr(0, name.find('.')); }
    /// The name after the dot.
    std::string_view key() const { return name.substr(name.find('.') + 1); }
    /// Reads a value as a person types it. Throws `Error` with the cause and the mend.
    SettingValue parse(std::string_view text) const;
};

/// The shortest text that `Setting::parse` reads back as `value`.
std::string to_text(const SettingValue& value);

} // namespace hooke
