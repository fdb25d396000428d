#pragma once

#include <hooke/render/canvas.hpp>

#include <string>

namespace hooke {

/// A fault that the game can live with, such as a bad value in a saved config.ini, shown until it is mended.
class Notice {
public:
    /// Changes the message, and prints it if it is new. An empty one shows nothing.
    void set(const std::string& message);
    /// Draws the message across the top of the screen.
    void draw(Canvas screen) const;

private:
    std::string message_;
};

} // namespace hooke
