#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/setting.hpp>

#include <algorithm>
#include <optional>
#include <type_traits>

namespace hooke {

/// What a settings struct declares its fields to. That one declaration serves config.ini, `--set`, zones and the panel.
///
///     struct Movement {
///         float speed = 170;
///         void declare(hooke::Fields& fields) { fields.add("hero.speed", speed, {0, 900, "px/s"}, "Top speed."); }
///     };
class Fields {
public:
    /// Sees each declaration with the field's value, which it may change.
    using Visitor = std::function<void(const Setting&, SettingValue&)>;

    /// Passes each field on to `visitor`.
    explicit Fields(Visitor visitor) : visitor_{std::move(visitor)} {}

    /// Declares a switch.
    void add(std::string_view name, bool& field, std::string_view help);
    /// Declares a number.
    void add(std::string_view name, float& field, Range range, std::string_view help);
    /// Declares a whole number.
    void add(std::string_view name, int& field, Range range, std::string_view help);
    /// Declares a number for which a word, such as "critical", may stand. The word leaves the field empty.
    void add(std::string_view name, std::optional<float>& field, Range range, std::span<const std::string_view, 1> word,
             std::string_view help);
    /// Declares a colour, which is written as `#rrggbb` or `#aarrggbb`.
    void add(std::string_view name, Color& field, std::string_view help);
    /// Declares text. `check` throws `Error` for text that will not do.
    void add(std::string_view name, std::string& field, std::string_view help,
             void (*check)(std::string_view) = nullptr);

    /// Declares a choice. `words` names the enumerators in order, and must outlive the program's settings.
    template <class Enum>
        requires std::is_enum_v<Enum>
    void add(std::string_view name, Enum& field, std::span<const std::string_view> words, std::string_view help) {
        std::string word{words[static_cast<std::size_t>(field)]};
        visit({.name = name, .kind = Setting::Kind::choice, .help = help, .words = words}, word);
        field = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
    }

private:
    template <class T>
    void visit(const Setting& setting, T& field) {
        SettingValue value{std::move(field)};
        visitor_(setting, value);
        field = std::get<T>(std::move(value));
    }

    Visitor visitor_;
};

/// A struct that declares its fields as settings.
template <class T>
concept Declared = requires(T settings, Fields& fields) { settings.declare(fields); };

/// A visitor that gives each field its value in `overrides`. It throws `Error` for a value that the setting refuses.
Fields overriding(const Overrides& overrides);

/// `settings` with the values in `overrides`. Names that it does not declare are left for other structs.
template <Declared T>
T overridden(T settings, const Overrides& overrides) {
    Fields fields = overriding(overrides);
    settings.declare(fields);
    return settings;
}

/// A visitor that throws `Error` for a field outside its range.
Fields validating();

/// Throws `Error` if a field of `settings` is outside its range.
template <Declared T>
void validate(T settings) {
    Fields fields = validating();
    settings.declare(fields);
}

} // namespace hooke
