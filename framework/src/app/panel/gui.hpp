#pragma once

#include <hooke/core/owned.hpp>
#include <hooke/render/window.hpp>

#include <SDL.h>
#include <imgui.h>

#include <deque>

namespace hooke {

/// Dear ImGui in a window. Its unit is a whole number of real pixels, which keeps the font sharp on any display.
class Gui {
public:
    /// Sets ImGui up for `window`, which must outlive it. Throws `Error`.
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Real pixels to a unit.
    int scale() const;
    /// The window's size in units.
    Vec2 size() const;
    /// Where a mouse event's point lies, in units.
    Vec2 locate(Int2 window_point) const;

    /// Keeps an event for the frames to come.
    void post(const SDL_Event& event) { events_.push_back(event); }
    /// Whether events are waiting, or were handled too lately for their effects to show.
    bool busy() const { return !events_.empty() || quiet_frames_ < 2; }
    /// Drops the waiting events, and lets go of whatever is held or being typed in.
    void release();

    /// Starts a frame, after which widgets may be drawn.
    void begin_frame();
    /// Paints the widgets over the window's frame.
    void end_frame();

private:
    void feed_events();
    void paint(const ImDrawList& list) const;

    Window* window_;
    Owned<ImGuiContext, ImGui::DestroyContext> context_;
    Owned<SDL_Texture, SDL_DestroyTexture> font_;
    std::deque<SDL_Event> events_;
    Vec2 mouse_{-1.0F};
    bool mouse_down_ = false;
    bool laid_out_ = false; // ImGui finds what a click hits from the frame before
    int quiet_frames_ = 0;
};

} // namespace hooke
