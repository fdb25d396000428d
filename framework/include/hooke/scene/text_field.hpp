#pragma once

#include <hooke/render/font.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace hooke {

class Canvas;
class Input;

/// One line of text that the player types and edits. It is always valid UTF-8, without control characters.
class TextField {
public:
    /// What the player did in one tick.
    enum class Event { none, edited, entered, cancelled };

    /// Starts with the cursor after `text`. It takes `max_length` characters at most.
    explicit TextField(std::string_view text = {}, std::size_t max_length = 24);

    /// Obeys this tick's typing. For as long as it is called each tick, keys work no actions.
    ///
    /// Enter or a pad's `confirm` gives `entered`, and Escape or a pad's `back` gives `cancelled`.
    Event update(const Input& input);
    /// Draws the text on one line, and a cursor that blinks by `seconds`.
    void draw(Canvas& canvas, Vec2 position, TextStyle style = {}, double seconds = 0.0) const;

    /// What has been typed.
    const std::string& text() const { return text_; }
    /// The number of bytes before the cursor.
    std::size_t cursor() const { return cursor_; }

private:
    void insert(std::string_view text);
    void erase(std::size_t from, std::size_t to);
    std::size_t previous() const;
    std::size_t next() const;

    std::string text_;
    std::size_t cursor_ = 0;
    std::size_t max_length_;
};

} // namespace hooke
