#include <hooke/core/fields.hpp>

#include <hooke/core/error.hpp>

namespace hooke {
namespace {

// Plainly right values pass without being printed and parsed again, which would allocate.
bool is_plainly_valid(const Setting& setting, const SettingValue& value) {
    if (const auto* number = std::get_if<float>(&value)) {
        return setting.kind == Setting::Kind::number && *number >= setting.range.min && *number <= setting.range.max;
    }
    return std::holds_alternative<bool>(value) && setting.kind == Setting::Kind::toggle;
}

SettingValue checked(const Setting& setting, const SettingValue& value) {
    return is_plainly_valid(setting, value) ? value : setting.parse(to_text(value));
}

void check_color(std::string_view text) {
    if (!parse_color(text)) {
        throw Error{"\"{}\" is no colour; write it as #rrggbb, such as #1a120e", text};
    }
}

} // namespace

void Fields::add(std::string_view name, bool& field, std::string_view help) {
    visit({.name = name, .kind = Setting::Kind::toggle, .help = help}, field);
}

void Fields::add(std::string_view name, float& field, Range range, std::string_view help) {
    visit({.name = name, .help = help, .range = range}, field);
}

void Fields::add(std::string_view name, int& field, Range range, std::string_view help) {
    auto number = static_cast<float>(field);
    visit({.name = name, .kind = Setting::Kind::whole_number, .help = help, .range = range}, number);
    field = static_cast<int>(number);
}

void Fields::add(std::string_view name, std::optional<float>& field, Range range,
                 std::span<const std::string_view, 1> word, std::string_view help) {
    SettingValue value = field ? SettingValue{*field} : std::string{word[0]};
    visitor_({.name = name, .help = help, .range = range, .words = word}, value);
    const auto* number = std::get_if<float>(&value);
    field = number ? std::optional{*number} : std::nullopt;
}

void Fields::add(std::string_view name, Color& field, std::string_view help) {
    const std::string alpha = field.a == 255 ? "" : fmt::format("{:02x}", field.a);
    std::string text = fmt::format("#{}{:02x}{:02x}{:02x}", alpha, field.r, field.g, field.b);
    add(name, text, help, check_color);
    field = parse_color(text).value_or(field);
}

void Fields::add(std::string_view name, std::string& field, std::string_view help, void (*check)(std::string_view)) {
    visit({.name = name, .kind = Setting::Kind::text, .help = help, .check = check}, field);
}

Fields overriding(const Overrides& overrides) {
    return Fields{[&overrides](const Setting& setting, SettingValue& value) {
        if (const auto found = overrides.find(setting.name); found != overrides.end()) {
            value = checked(setting, found->second);
        }
    }};
}

Fields validating() {
    return Fields{[](const Setting& setting, SettingValue& value) { value = checked(setting, value); }};
}

} // namespace hooke
