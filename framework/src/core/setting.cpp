#include <hooke/core/error.hpp>
#include <hooke/core/setting.hpp>
#include <hooke/core/text.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

bool parse_toggle(const Setting& setting, std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") {
        return true;
    }
    if (word == "false" || word == "off" || word == "no" || word == "0") {
        return false;
    }
    throw Error{"{} is a switch, but its value is \"{}\"; write true or false", setting.name, text};
}

std::string allowed_numbers(const Setting& setting) {
    return fmt::format("a {}number from {} to {}{}{}", setting.kind == Setting::Kind::whole_number ? "whole " : "",
                       setting.range.min, setting.range.max, setting.words.empty() ? "" : ", or ",
                       fmt::join(setting.words, ", or "));
}

[[noreturn]] void refuse_number(const Setting& setting, std::string_view text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("+-.0123456789"));
    const std::string_view rest = trimmed(text.substr(digits.size()));
    if (parse_number(digits) && rest.starts_with(',')) {
        throw Error{"{} has a comma in \"{}\"; write a decimal point, and no separator between thousands", setting.name,
                    text};
    }
    if (parse_number(digits) && !rest.empty()) {
        throw Error{"{} has \"{}\" after its number; write {}{}{}, with no unit",
                    setting.name,
                    rest,
                    allowed_numbers(setting),
                    setting.range.unit.empty() ? "" : ", in ",
                    setting.range.unit};
    }
    throw Error{"{} is \"{}\", which is not a number; write {}", setting.name, text, allowed_numbers(setting)};
}

float parse_ranged(const Setting& setting, std::string_view text) {
    const std::optional<double> number = parse_number(text);
    if (!number) {
        refuse_number(setting, text);
    }
    const auto value = static_cast<float>(std::clamp(*number, -1e38, 1e38));
    if (value < setting.range.min || value > setting.range.max) {
        throw Error{"{} is {}, which is out of range; write {}", setting.name, text, allowed_numbers(setting)};
    }
    if (setting.kind == Setting::Kind::whole_number && value != std::round(value)) {
        throw Error{"{} is {}, which has a fraction; write {}", setting.name, text, allowed_numbers(setting)};
    }
    return value;
}

} // namespace

SettingValue Setting::parse(std::string_view text) const {
    text = trimmed(text);
    if (const auto word = std::ranges::find(words, lower_case(text)); word != words.end()) {
        return std::string{*word};
    }
    if (kind == Kind::choice) {
        const std::vector<std::string> known{words.begin(), words.end()};
        throw Error{"{} cannot be \"{}\"; {}", name, text, suggest(text, known)};
    }
    if (kind == Kind::text) {
        if (check) {
            check(text);
        }
        return std::string{text};
    }
    return kind == Kind::toggle ? SettingValue{parse_toggle(*this, text)} : parse_ranged(*this, text);
}

std::string to_text(const SettingValue& value) {
    return std::visit([](const auto& held) { return fmt::to_string(held); }, value);
}

} // namespace hooke
