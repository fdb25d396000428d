#include "app/panel/time_bar.hpp"

#include "app/panel/look.hpp"

#include <fmt/format.h>

namespace hooke {
namespace {

using Mode = TimeControls::Mode;

// One button goes round: record, loop, take over.
void next_stage(TimeControls& time_controls) {
    switch (time_controls.mode()) {
    case Mode::playing: time_controls.record(); break;
    case Mode::recording: time_controls.loop(); break;
    case Mode::looping: time_controls.take_over(); break;
    }
}

const char* next_stage_label(const TimeControls& time_controls) {
    if (time_controls.mode() == Mode::playing) {
        return "F3 Record###stage";
    }
    return time_controls.mode() == Mode::recording ? "F3 Loop it###stage" : "F3 Take over###stage";
}

void draw_progress(TimeControls& time_controls) {
    const ImVec2 size{190.0F, 0.0F};
    if (time_controls.mode() == Mode::playing) {
        ImGui::BeginDisabled(!time_controls.can_loop());
        const std::string label = fmt::format("Loop the last {:.1f} s", time_controls.length());
        if (ImGui::Button(time_controls.can_loop() ? label.c_str() : "Nothing recorded yet", size)) {
            time_controls.loop();
        }
        ImGui::EndDisabled();
        return;
    }
    const auto draw_bar = [&](float share, Color color, const std::string& text) {
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(color.faded(0.45F)));
        ImGui::ProgressBar(share, size, text.c_str());
        ImGui::PopStyleColor();
    };
    if (time_controls.mode() == Mode::recording) {
        draw_bar(1.0F, palette::wall, fmt::format("Recording {:.1f} s", time_controls.position()));
    } else if (const std::optional<float> share = time_controls.winding()) {
        draw_bar(*share, palette::faint, "Winding to the start");
    } else {
        draw_bar(time_controls.position() / time_controls.length(), palette::camera,
                 fmt::format("{:.1f} of {:.1f} s", time_controls.position(), time_controls.length()));
    }
}

} // namespace

void draw_time_bar(TimeControls& time_controls) {
    if (ImGui::Button(next_stage_label(time_controls), {140.0F, 0.0F})) {
        next_stage(time_controls);
    }
    continue_line(190.0F);
    draw_progress(time_controls);

    continue_line(330.0F, 24.0F);
    if (ImGui::Button(time_controls.paused() ? "F4 Resume###pause" : "F4 Pause###pause", {80.0F, 0.0F})) {
        time_controls.set_paused(!time_controls.paused());
    }
    ImGui::SameLine();
    if (ImGui::Button("F5 Step")) {
        time_controls.step();
    }
    continue_line(160.0F);
    ImGui::SetNextItemWidth(160.0F);
    float speed = time_controls.speed();
    if (ImGui::SliderFloat("##speed", &speed, 0.05F, 1.0F, "speed %.2fx", ImGuiSliderFlags_NoInput)) {
        time_controls.set_speed(speed);
    }
}

bool press_time_key(TimeControls& time_controls, const SDL_Event& event) {
    if (is_press_of(SDLK_F3, event)) {
        next_stage(time_controls);
    } else if (is_press_of(SDLK_F4, event)) {
        time_controls.set_paused(!time_controls.paused());
    } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F5) { // held, it repeats
        time_controls.step();
    } else {
        return false;
    }
    return true;
}

std::string describe(const TimeControls& time_controls) {
    if (time_controls.paused()) {
        return "Paused";
    }
    if (time_controls.mode() == Mode::playing) {
        return fmt::format("Speed {:.2f}x", time_controls.speed());
    }
    return time_controls.mode() == Mode::recording ? "Recording" : "Looping";
}

} // namespace hooke
