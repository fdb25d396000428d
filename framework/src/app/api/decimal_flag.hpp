#pragma once

#include <hooke/core/text.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace hooke {

/// A transform for whole-number flags. Without it, CLI11 reads `060` as octal.
inline CLI::Validator in_decimal() {
    const auto respell = [](std::string& text) {
        if (const std::optional<double> number = parse_number(text)) {
            text = fmt::format("{}", *number);
        }
        return std::string{};
    };
    return {respell, ""};
}

} // namespace hooke
