#pragma once

#include <functional>
#include <optional>

// What a game needs of the system or the browser that it runs in.
namespace hooke {

/// A game, as its host sees it.
struct Guest {
    /// Plays a frame, and gives the exit status after the last. It is told the seconds since the frame before if the
    /// host sets the pace, and otherwise waits by itself.
    std::function<std::optional<int>(std::optional<double> seconds)> frame;
    /// Saves, since the host may end the game without another word.
    std::function<void()> save;
    /// Is told when the player, or a refusal, has changed whether the host fills the screen.
    std::function<void(bool fullscreen)> note_fullscreen;
};

/// Plays to the end, and returns the exit status. A browser keeps `guest` and plays it later, so there it returns at
/// once.
int host(Guest guest);

/// Lets a Windows program that has no console write to the terminal that started it.
void attach_terminal();

} // namespace hooke
