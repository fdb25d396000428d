#include "app/panel/form.hpp"

#include "app/panel/look.hpp"
#include "app/panel/slider_scale.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float label_width = 132.0F;

// The number that a setting holds, or that its word stands for.
float number_in(const Overrides& values, const Setting& setting) {
    if (const auto* number = std::get_if<float>(&values.find(setting.name)->second)) {
        return *number;
    }
    if (setting.section() == "camera") {
        const MountSettings mount = overridden(MountSettings{}, values);
        const Spring vertical = mount.vertical_spring();
        for (const auto& [key, number] : {std::pair{"damping", mount.spring.damping_value()},
                                          {"vertical_stiffness", vertical.stiffness},
                                          {"vertical_damping", vertical.damping_value()},
                                          {"zoom_damping", mount.zoom_spring.damping_value()},
                                          {"angle_damping", mount.angle_spring.damping_value()}}) {
            if (setting.key() == key) {
                return number;
            }
        }
    }
    return std::clamp(1.0F, setting.range.min, setting.range.max);
}

void begin_row(std::string_view id, std::string_view label, Color color) {
    ImGui::PushID(id.data(), id.data() + id.size());
    ImGui::AlignTextToFramePadding();
    write_text(label, color);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), label_width));
}

} // namespace

void Form::draw(const Setting& setting) {
    const bool pinned = time_controls_->pins(setting.name) || config_->source_of(setting.name) == Config::Layer::pinned;
    const bool unsaved = config_->unsaved().contains(setting.name);
    const Config& source = pinned ? time_controls_->shown().game->context().config : *config_;
    const SettingValue value = source.value(setting.name);

    begin_row(setting.name, fmt::format("{}{}", setting.key(), unsaved ? "*" : ""),
              unsaved ? palette::unsaved : palette::text);
    ImGui::BeginDisabled(pinned);
    const float number = number_in(source.values(), setting);
    std::optional<SettingValue> asked =
        widgets_.draw(setting, value, {number, number_in(source.schema().defaults(), setting)});
    if (setting.kind == Setting::Kind::number && !setting.words.empty()) {
        const std::string word{setting.words.front()};
        ImGui::SetCursorPosX(label_width);
        if (bool worded = std::holds_alternative<std::string>(value); ImGui::Checkbox(word.c_str(), &worded)) {
            asked = worded ? SettingValue{word} : rounded_to_digits(number, 3);
        }
    }
    const std::string_view unit = setting.range.unit;
    write_text(unit.empty() ? std::string{setting.help} : fmt::format("{} ({})", setting.help, unit), palette::faint);
    ImGui::EndDisabled();
    if (pinned) {
        write_text("Pinned by the replay.", palette::zone);
    }
    draw_overriders(setting);
    ImGui::Spacing();
    ImGui::PopID();
    if (asked) {
        set({{std::string{setting.name}, *asked}});
    }
}

std::optional<float> Form::draw_figure(const Setting& figure, float value, float typical) {
    begin_row(figure.name, fmt::format("{} {}", figure.name, figure.range.unit), palette::text);
    if (ImGui::IsItemHovered()) {
        ImGui::SetTooltip("%s", std::string{figure.help}.c_str());
    }
    const std::optional<SettingValue> asked = widgets_.draw(figure, rounded_to_digits(value, 3), {value, typical});
    ImGui::PopID();
    std::optional<float> number;
    if (asked) {
        attempt([&] { number = std::get<float>(figure.parse(to_text(*asked))); });
    }
    return number;
}

void Form::draw_overriders(const Setting& setting) const {
    const SceneStack& scenes = time_controls_->shown().game->context().scenes;
    for (int index = 0; scenes.size() > 0 && index < scenes.base().camera_count(); ++index) {
        const Camera& camera = scenes.base().camera(index);
        if (const std::string overrider = camera.overrider_of(setting.name); !overrider.empty()) {
            Fields fields{[&](const Setting& field, const SettingValue& value) {
                if (field.name == setting.name) {
                    write_text(fmt::format("The {} makes it {}.", overrider, to_text(value)), palette::zone);
                }
            }};
            CameraSettings{camera.settings()}.declare(fields);
        }
    }
}

void Form::draw_footer() {
    const bool any_unsaved = !config_->unsaved().empty();
    ImGui::Separator();
    const Color usual = any_unsaved ? palette::unsaved : palette::faint;
    write_text(status(), failed_ || !time_controls_->problem().empty() ? palette::fault : usual);

    ImGui::SetCursorPosY(ImGui::GetWindowContentRegionMax().y - ImGui::GetFrameHeight());
    ImGui::BeginDisabled(!any_unsaved);
    if (ImGui::Button("Save", {80.0F, 0.0F})) {
        attempt([this] {
            config_->save();
            outcome_ = fmt::format("Saved in {}", config_->save_file().string());
        });
        outcome_.insert(0, failed_ ? "Not saved: " : "");
    }
    ImGui::SameLine();
    if (ImGui::Button("Revert", {80.0F, 0.0F})) {
        attempt([this] { config_->revert(); });
    }
    ImGui::EndDisabled();
    if (continue_line(140.0F, 18.0F)) {
        write_text("F1 close  F2 overlay", palette::faint);
    }
}

float Form::footer_height() const {
    const float text = ImGui::CalcTextSize(status().c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    return text + ImGui::GetFrameHeight() + 3.0F * ImGui::GetStyle().ItemSpacing.y;
}

void Form::set(const Overrides& values) {
    attempt([&] {
        for (const auto& [name, value] : values) {
            config_->schema().at(name).parse(to_text(value));
        }
        for (const auto& [name, value] : values) {
            config_->set(name, value);
        }
    });
}

std::string Form::status() const {
    if (!failed_ && !time_controls_->problem().empty()) {
        return time_controls_->problem();
    }
    if (!outcome_.empty()) {
        return outcome_;
    }
    const std::size_t count = config_->unsaved().size();
    return count == 0 ? "No unsaved changes."
                      : fmt::format("{} unsaved change{}, marked *", count, count > 1 ? "s" : "");
}

} // namespace hooke
