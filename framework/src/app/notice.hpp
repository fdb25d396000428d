#pragma once

#include <hooke/app/game.hpp>
#include <hooke/render/canvas.hpp>

#include <array>
#include <string>

namespace hooke {

/// Tells of the faults that a game can live with, such as a bad value in a saved config.ini.
///
/// A broken file's message shows until it is mended. What the player cannot mend shows for a few seconds.
class Notice {
public:
    /// Prints and shows something that happened before the game began.
    void tell(const std::string& message) { update(Topic::start, message, 0.0, false); }
    /// Takes up the game's problems, and prints those that are new. `now` is in seconds, and 0 before the first frame.
    void take_up(Game& game, double now);
    /// Draws the messages across the top of the screen.
    void draw(Canvas screen) const;
    /// What `draw` shows.
    const std::string& text() const { return text_; }

private:
    enum class Topic { start, config, assets, halt, saves, recording };
    struct Message {
        std::string text;
        double until = 0.0;
        bool shown = false;
    };

    void update(Topic topic, std::string_view text, double now, bool lasts);
    void compose();

    std::array<Message, static_cast<std::size_t>(Topic::recording) + 1> messages_;
    std::string text_;
};

} // namespace hooke
