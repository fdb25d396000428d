#pragma once

#include <hooke/core/setting.hpp>

#include <optional>
#include <string>

namespace hooke {

/// Draws the control that suits a setting, to the end of the line.
class Widgets {
public:
    /// What a slider needs besides the value, which may be a word.
    struct Numbers {
        float now = 0.0F;
        float typical = 0.0F;
    };

    /// Returns the value that the user asks for, if any. What is typed comes back unchecked, as text.
    std::optional<SettingValue> draw(const Setting& setting, const SettingValue& value, Numbers numbers);

private:
    std::optional<SettingValue> draw_field(const SettingValue& value);

    std::string draft_; // of the field being typed in
};

} // namespace hooke
