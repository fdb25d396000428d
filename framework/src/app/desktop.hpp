#pragma once

#include "app/driver.hpp"
#include "app/notice.hpp"
#include "app/overlay.hpp"
#include "app/pacer.hpp"
#include "app/reloader.hpp"
#include "input/api/devices.hpp"

#include <hooke/render/window.hpp>

namespace hooke {

/// A game in a window, with real devices, real time, and files that reload when they are saved.
class Desktop {
public:
    /// Opens the window. `fps` stands in for the display's rate. `game` and `notice` must outlive it.
    Desktop(Game& game, Notice& notice, const std::string& title, std::optional<int> fps);

    /// Shows the first frame of `loop`, which must last until `stop`.
    void start(Loop& loop);
    /// Whether to go on: the loop has not ended, the window is open, and no signal has come.
    bool running() const;
    /// Plays the frame that is `seconds` after the last, or else waits until the next is due.
    void frame(std::optional<double> seconds);
    /// Lets go of the loop, and takes the panel away.
    void stop() { driver_.reset(); }
    /// The window.
    Window& window() { return window_; }

private:
    double wait();
    void handle(const SDL_Event& event, Driver& driver);
    void take_up_changes();
    void follow_game();
    InputFrame sample();
    void show(Driver& driver);

    Game* game_;
    Notice* notice_;
    std::optional<int> fps_;
    WindowSettings window_settings_;
    Window window_;
    Devices devices_;
    Reloader reloader_;
    Overlay overlay_;
    Pacer pacer_;
    std::unique_ptr<Driver> driver_;
    unsigned settings_revision_;
    double rumbled_at_ = 0.0; // by the game's rumble
    bool closed_ = false;
};

/// The window that a game's settings call for.
WindowDef window_for(Game& game, const std::string& title);

} // namespace hooke
