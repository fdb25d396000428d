#include "app/panel/spring_form.hpp"

#include "app/panel/look.hpp"
#include "app/panel/slider_scale.hpp"

#include <array>
#include <cmath>

namespace hooke {
namespace {

constexpr std::string_view stiffness_name = "camera.stiffness";
constexpr std::string_view damping_name = "camera.damping";

struct Preset {
    const char* name;
    Spring spring;
};

constexpr std::array presets{Preset{"tight", {.stiffness = 300.0F}}, Preset{"smooth", {.stiffness = 60.0F}},
                             Preset{"floaty", {.stiffness = 15.0F}},
                             Preset{"bouncy", {.stiffness = 90.0F, .damping = 6.0F}}};

constexpr Setting frequency_figure{
    .name = "frequency", .help = "Swings a second, were there no damping.", .range = {0.05F, 20.0F, "(Hz)"}};
constexpr Setting ratio_figure{
    .name = "damping ratio", .help = "Below 1 it bounces, at 1 it is critical, above 1 it creeps.", .range = {0, 4}};
constexpr Setting settle_figure{
    .name = "settle time", .help = "How long it takes to stay within 2% of a jump.", .range = {0.05F, 20.0F, "(s)"}};
constexpr Setting overshoot_figure{
    .name = "overshoot", .help = "How far it swings past its goal.", .range = {0, 90, "(%)"}};

// Sets the spring that behaves so, with the mass that the camera has.
void set_behaviour(Form& form, float frequency, float ratio) {
    const float mass = form.config().get<MountSettings>().spring.mass;
    const Spring spring = spring_with_frequency(frequency, std::abs(ratio - 1.0F) < 0.005F ? 1.0F : ratio, mass);
    form.set({{std::string{stiffness_name}, rounded_to_digits(spring.stiffness, 4)},
              {std::string{damping_name},
               spring.damping ? SettingValue{rounded_to_digits(*spring.damping, 4)} : std::string{"critical"}}});
}

void draw_presets(Form& form) {
    const float gaps = (presets.size() - 1) * ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - gaps) / presets.size());
    for (const Preset& preset : presets) {
        if (ImGui::Button(preset.name, {width, 0.0F})) {
            const SpringTraits traits = traits_of(preset.spring);
            set_behaviour(form, traits.frequency, traits.damping_ratio);
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void draw_plain_terms(Form& form) {
    const SpringTraits now = traits_of(form.config().get<MountSettings>().spring);
    if (const auto frequency = form.draw_figure(frequency_figure, now.frequency, 1.0F)) {
        set_behaviour(form, *frequency, now.damping_ratio);
    }
    if (const auto ratio = form.draw_figure(ratio_figure, now.damping_ratio, 1.0F)) {
        set_behaviour(form, now.frequency, *ratio);
    }
    if (const auto time = form.draw_figure(settle_figure, now.settle_time, 1.0F)) {
        const float ratio = std::isfinite(now.settle_time) ? now.damping_ratio : 1.0F;
        set_behaviour(form, traits_of(spring_with_frequency(1.0F, ratio)).settle_time / *time, ratio);
    }
    if (const auto percent = form.draw_figure(overshoot_figure, std::round(1000.0F * now.overshoot) / 10.0F, 20.0F)) {
        set_behaviour(form, now.frequency, traits_of(spring_with_settle_time(1.0F, *percent / 100.0F)).damping_ratio);
    }
}

} // namespace

bool is_in_spring_form(const Setting& setting) {
    return setting.name == stiffness_name || setting.name == damping_name;
}

void draw_spring_form(Form& form) {
    write_text("The camera's spring", palette::camera);
    ImGui::Spacing();
    form.draw(form.config().schema().at(stiffness_name));
    form.draw(form.config().schema().at(damping_name));
    draw_presets(form);
    ImGui::Spacing();
    write_text("The same, in plain terms", palette::camera);
    draw_plain_terms(form);
}

} // namespace hooke
