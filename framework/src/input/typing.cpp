#include "input/typing.hpp"

#include "core/api/owned.hpp"
#include "core/api/utf8.hpp"

#include <SDL_clipboard.h>

namespace hooke {
namespace {

constexpr std::size_t longest_paste = 4096; // characters

// Ctrl with Alt is how Windows tells of AltGr, which types.
bool is_paste(const SDL_Keysym& key) {
    const bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    return (command && key.sym == SDLK_v) || ((key.mod & KMOD_SHIFT) != 0 && key.sym == SDLK_INSERT);
}

std::optional<InputEvent> typed_by(const SDL_KeyboardEvent& press) {
    using Kind = InputEvent::Kind;
    if (is_paste(press.keysym)) {
        const Owned<char, SDL_free> pasted{SDL_GetClipboardText()};
        return InputEvent{Kind::text, std::string{first_characters(pasted ? pasted.get() : "", longest_paste)}};
    }
    switch (press.keysym.sym) {
    case SDLK_BACKSPACE: return InputEvent{Kind::backspace};
    case SDLK_DELETE: return InputEvent{Kind::forward_delete};
    case SDLK_LEFT: return InputEvent{Kind::left};
    case SDLK_RIGHT: return InputEvent{Kind::right};
    case SDLK_HOME: return InputEvent{Kind::home};
    case SDLK_END: return InputEvent{Kind::end};
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return press.repeat == 0 ? std::optional{InputEvent{Kind::enter}} : std::nullopt;
    case SDLK_ESCAPE: return press.repeat == 0 ? std::optional{InputEvent{Kind::escape}} : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<InputEvent> Typing::read(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        began_ = began_ || (event.type == SDL_KEYDOWN && event.key.repeat == 0);
        held_over_ = !began_ && event.type == SDL_KEYDOWN;
    }
    if (held_over_) {
        return std::nullopt;
    }
    if (event.type == SDL_TEXTINPUT) {
        return InputEvent{InputEvent::Kind::text, event.text.text};
    }
    return event.type == SDL_KEYDOWN ? typed_by(event.key) : std::nullopt;
}

} // namespace hooke
