#pragma once

#include <hooke/render/font.hpp>

#include <cstddef>
#include <string>

namespace hooke {

class Canvas;

/// How fast a `Typewriter` writes.
struct TypewriterPace {
    float speed = 40.0F; ///< Characters a second.
    float pause = 0.2F;  ///< Seconds after a sentence, and half that after a comma.
};

/// Text that appears letter by letter, each where it will be in the end.
class Typewriter {
public:
    /// Starts with none of the UTF-8 `text` shown. Throws `Error` unless the speed is above zero.
    explicit Typewriter(std::string text = {}, TypewriterPace pace = {});

    /// Writes on. Returns whether anything but blanks has appeared, which is the moment for a blip.
    bool update(float dt);
    /// Shows all of it.
    void finish();
    /// Draws what has appeared.
    void draw(Canvas& canvas, Vec2 position, TextStyle style = {}) const;

    /// Whether all of it is shown.
    bool done() const { return shown_bytes_ == text_.size(); }
    /// The number of characters shown, for `TextStyle::visible`.
    std::size_t visible() const;
    /// The whole text.
    const std::string& text() const { return text_; }

private:
    std::string text_;
    TypewriterPace pace_;
    std::size_t shown_bytes_ = 0;
    double wait_ = 0.0; // seconds to the next character
};

} // namespace hooke
