#include "app/panel/widgets.hpp"

#include "app/panel/gui_input.hpp"
#include "app/panel/look.hpp"
#include "app/panel/slider_scale.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

constexpr float field_width = 72.0F;

std::optional<SettingValue> draw_toggle(bool on) {
    return ImGui::Checkbox("##toggle", &on) ? std::optional<SettingValue>{on} : std::nullopt;
}

std::optional<SettingValue> draw_choice(const Setting& setting, const std::string& chosen) {
    std::optional<SettingValue> asked;
    ImGui::SetNextItemWidth(-1.0F);
    if (ImGui::BeginCombo("##choice", chosen.c_str())) {
        for (const std::string_view word : setting.words) {
            if (ImGui::Selectable(std::string{word}.c_str(), word == chosen)) {
                asked = std::string{word};
            }
        }
        ImGui::EndCombo();
    }
    return asked;
}

std::optional<SettingValue> draw_slider(const Setting& setting, Widgets::Numbers numbers) {
    const SliderScale scale{setting.range, numbers.typical};
    float place = scale.place_of(numbers.now);
    ImGui::SetNextItemWidth(-field_width - ImGui::GetStyle().ItemSpacing.x);
    bool moved = ImGui::SliderFloat("##slider", &place, 0.0F, 1.0F, "",
                                    ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    if (setting.section() == "window") { // these wait for the release, or they would move the slider under the mouse
        float& held = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("held"));
        place = held = ImGui::IsItemActive() ? place : held;
        moved = ImGui::IsItemDeactivatedAfterEdit();
    }
    if (!moved) {
        return std::nullopt;
    }
    const float value = scale.value_at(place);
    return setting.kind == Setting::Kind::whole_number ? std::round(value) : value;
}

} // namespace

std::optional<SettingValue> Widgets::draw(const Setting& setting, const SettingValue& value, Numbers numbers) {
    switch (setting.kind) {
    case Setting::Kind::toggle: return draw_toggle(std::get<bool>(value));
    case Setting::Kind::choice: return draw_choice(setting, std::get<std::string>(value));
    case Setting::Kind::text: return draw_field(value);
    default: break;
    }
    const std::optional<SettingValue> dragged = draw_slider(setting, numbers);
    ImGui::SameLine();
    const std::optional<SettingValue> typed = draw_field(value);
    return dragged ? dragged : typed;
}

std::optional<SettingValue> Widgets::draw_field(const SettingValue& value) {
    std::string text = to_text(value);
    ImGui::SetNextItemWidth(-1.0F);
    if (ImGui::InputText("##field", &text, ImGuiInputTextFlags_AutoSelectAll)) {
        draft_ = text;
    }
    const bool entered = ImGui::IsItemDeactivatedAfterEdit() && !is_gui_key_down(ImGuiKey_Escape);
    return entered ? std::optional<SettingValue>{draft_} : std::nullopt;
}

} // namespace hooke
