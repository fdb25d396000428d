#include "app/panel/look.hpp"

#include <initializer_list>

namespace hooke {

void apply_look() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10.0F, 10.0F};
    style.FramePadding = {6.0F, 3.0F};
    style.ItemSpacing = {6.0F, 4.0F};
    style.WindowBorderSize = 0.0F;
    style.FrameRounding = 3.0F;
    style.GrabRounding = 2.0F;
    style.GrabMinSize = 8.0F;
    style.ScrollbarSize = 10.0F;
    style.AntiAliasedLinesUseTex = false; // that needs a smoothed texture, which would blur the font

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
        }
    };
    paint(palette::background, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::faint, {ImGuiCol_TextDisabled});
    paint(palette::field, {ImGuiCol_FrameBg, ImGuiCol_Header});
    paint(Color::rgb(0x30384B), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered,
                                 ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(Color::rgb(0x3F5C7A), {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive});
    paint(palette::camera, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark});
}

void write_text(std::string_view text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

bool continue_line(float width, float gap) {
    const float edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const bool fits = ImGui::GetItemRectMax().x + gap + width <= edge;
    if (fits) {
        ImGui::SameLine(0.0F, gap);
    }
    return fits;
}

} // namespace hooke
