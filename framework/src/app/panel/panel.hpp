#pragma once

#include "app/panel/form.hpp"
#include "app/panel/gui.hpp"
#include "app/panel/plots.hpp"

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// The tuning panel: settings to the right of the game, and the time bar and graphs below it.
class Panel {
public:
    /// All three must outlive it.
    Panel(Window& window, Config& config, TimeControls& time_controls);

    /// False from a click on the panel until it is known whether that was in a text field, which then gets the keys.
    bool listening() const { return !clicked_; }
    /// Takes note of an event, and returns whether to keep it from the game.
    bool take(const SDL_Event& event);
    /// Makes room in the window for a frame that is `seconds` after the last. Call it before the frame's ticks.
    void begin_frame(double seconds);
    /// Draws beside the finished frame, and does what the user asks.
    void draw();
    /// Gives the window back to the game, until the next `begin_frame`.
    void close();
    /// Whether it needs more frames to answer the last events.
    bool busy() const { return gui_.busy(); }

private:
    Vec2 game_room() const;
    bool covers(Vec2 point) const;
    void draw_column(bool with_time_bar);
    void draw_section(std::string_view section);
    void draw_strip(int columns, float graph_height);

    Window* window_;
    TimeControls* time_controls_;
    Gui gui_;
    Form form_;
    Plots plots_;
    std::vector<std::string_view> sections_;
    std::string search_;
    Vec2 mouse_{}; // as of the last event, which ImGui may not have seen yet
    bool clicked_ = false;
    float frame_interval_ = 0.0F;
    std::chrono::steady_clock::time_point frame_start_;
};

} // namespace hooke
