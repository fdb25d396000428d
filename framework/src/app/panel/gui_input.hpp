#pragma once

#include <hooke/core/math.hpp>

#include <SDL_events.h>
#include <imgui.h>

#include <chrono>
#include <deque>
#include <functional>
#include <string>

namespace hooke {

/// Hands SDL's keyboard, mouse and clipboard to Dear ImGui, whose own back ends differ from release to release.
class GuiInput {
public:
    /// Turns a mouse event's point into ImGui's units.
    using Locator = std::function<Vec2(Int2)>;
    /// Whether a point, in those units, is inside.
    using Region = std::function<bool(Vec2)>;

    /// Joins the current ImGui context, which must outlive it. The widgets lie within `covers`.
    GuiInput(Locator locate, Region covers);
    GuiInput(const GuiInput&) = delete;
    GuiInput& operator=(const GuiInput&) = delete;
    ~GuiInput();

    /// Keeps an event for the frames to come.
    void post(const SDL_Event& event) { events_.push_back(event); }
    /// Whether events are waiting, or were handled too lately for their effects to show.
    bool busy() const { return !events_.empty() || quiet_frames_ < 2; }

    /// Gives ImGui one frame's time and events. Call it before `ImGui::NewFrame`.
    void feed();
    /// Turns text input on while a field is being typed in, and else off. Call it after `ImGui::Render`.
    void end_frame() const;
    /// Drops the waiting events, and lets go of whatever is held or being typed in.
    void release();

private:
    static int expect_typing(void* self, SDL_Event* event);
    void feed_events();
    void connect_clipboard();

    Locator locate_;
    Region covers_;
    std::deque<SDL_Event> events_;
    std::string pasted_;
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    bool laid_out_ = false; // ImGui finds what a click hits from the frame before
    int quiet_frames_ = 0;
};

/// Whether ImGui has one of its editing keys down.
bool is_gui_key_down(ImGuiKey key);

} // namespace hooke
