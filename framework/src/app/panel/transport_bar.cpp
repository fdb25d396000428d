#include "app/panel/transport_bar.hpp"

#include "app/panel/look.hpp"

#include <fmt/format.h>

namespace hooke {
namespace {

using Mode = Transport::Mode;

// One button goes round: record, loop, take over.
void next_stage(Transport& transport) {
    switch (transport.mode()) {
    case Mode::playing: transport.record(); break;
    case Mode::recording: transport.loop(); break;
    case Mode::looping: transport.take_over(); break;
    }
}

const char* next_stage_label(const Transport& transport) {
    if (transport.mode() == Mode::playing) {
        return "F3 Record###stage";
    }
    return transport.mode() == Mode::recording ? "F3 Loop it###stage" : "F3 Take over###stage";
}

void draw_progress(Transport& transport) {
    const ImVec2 size{190.0F, 0.0F};
    if (transport.mode() == Mode::playing) {
        ImGui::BeginDisabled(!transport.can_loop());
        const std::string label = fmt::format("Loop the last {:.1f} s", transport.length());
        if (ImGui::Button(transport.can_loop() ? label.c_str() : "Nothing recorded yet", size)) {
            transport.loop();
        }
        ImGui::EndDisabled();
        return;
    }
    const auto draw_bar = [&](float share, Color color, const std::string& text) {
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(color.faded(0.45F)));
        ImGui::ProgressBar(share, size, text.c_str());
        ImGui::PopStyleColor();
    };
    if (transport.mode() == Mode::recording) {
        draw_bar(1.0F, palette::wall, fmt::format("Recording {:.1f} s", transport.position()));
    } else if (const std::optional<float> share = transport.winding()) {
        draw_bar(*share, palette::faint, "Winding to the start");
    } else {
        draw_bar(transport.position() / transport.length(), palette::camera,
                 fmt::format("{:.1f} of {:.1f} s", transport.position(), transport.length()));
    }
}

} // namespace

void draw_transport_bar(Transport& transport) {
    if (ImGui::Button(next_stage_label(transport), {140.0F, 0.0F})) {
        next_stage(transport);
    }
    continue_line(190.0F);
    draw_progress(transport);

    continue_line(330.0F, 24.0F);
    if (ImGui::Button(transport.paused() ? "F4 Resume###pause" : "F4 Pause###pause", {80.0F, 0.0F})) {
        transport.set_paused(!transport.paused());
    }
    ImGui::SameLine();
    if (ImGui::Button("F5 Step")) {
        transport.step();
    }
    continue_line(160.0F);
    ImGui::SetNextItemWidth(160.0F);
    float speed = transport.speed();
    if (ImGui::SliderFloat("##speed", &speed, 0.05F, 1.0F, "speed %.2fx", ImGuiSliderFlags_NoInput)) {
        transport.set_speed(speed);
    }
}

bool press_transport_key(Transport& transport, const SDL_Event& event) {
    if (is_press_of(SDLK_F3, event)) {
        next_stage(transport);
    } else if (is_press_of(SDLK_F4, event)) {
        transport.set_paused(!transport.paused());
    } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F5) { // held, it repeats
        transport.step();
    } else {
        return false;
    }
    return true;
}

std::string describe(const Transport& transport) {
    if (transport.paused()) {
        return "Paused";
    }
    if (transport.mode() == Mode::playing) {
        return fmt::format("Speed {:.2f}x", transport.speed());
    }
    return transport.mode() == Mode::recording ? "Recording" : "Looping";
}

} // namespace hooke
