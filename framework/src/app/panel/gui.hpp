#pragma once

#include "app/panel/gui_input.hpp"
#include "core/api/owned.hpp"

#include <hooke/render/window.hpp>

#include <SDL.h>
#include <imgui.h>

#include <optional>
#include <vector>

namespace hooke {

/// Dear ImGui in a window. Its unit is a whole number of real pixels, which keeps the font sharp on any display.
class Gui {
public:
    /// Sets ImGui up for `window`, which must outlive it, with widgets within `covers`. Throws `Error`.
    Gui(Window& window, GuiInput::Region covers);

    /// Real pixels to a unit.
    int scale() const;
    /// The window's size in units.
    Vec2 size() const;
    /// Where a mouse event's point lies, in units.
    Vec2 locate(Int2 window_point) const;

    /// Keeps an event for the frames to come.
    void post(const SDL_Event& event) { input_.post(event); }
    /// Whether events are waiting, or were handled too lately for their effects to show.
    bool busy() const { return input_.busy(); }
    /// Drops the waiting events, and lets go of whatever is held or being typed in.
    void release();

    /// Starts a frame, after which widgets may be drawn.
    void begin_frame();
    /// Paints the widgets over the window's frame.
    void end_frame();

private:
    void paint(const ImDrawList& list);

    Window* window_;
    Owned<ImGuiContext, ImGui::DestroyContext> context_;
    GuiInput input_;
    std::optional<SpriteSheet> font_;
    std::vector<Vertex> corners_;
};

} // namespace hooke
