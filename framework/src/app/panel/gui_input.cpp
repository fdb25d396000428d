#include "app/panel/gui_input.hpp"

#include "core/api/owned.hpp"

#include <SDL_clipboard.h>

#include <algorithm>
#include <array>
#include <utility>

namespace hooke {
namespace {

struct EditingKey {
    SDL_Keycode code;
    ImGuiKey key;
};

constexpr auto editing_keys = std::to_array<EditingKey>({
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_KP_ENTER, ImGuiKey_Enter},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
});

// Newer releases take events. Older ones read their state from the fields of ImGuiIO.
#if IMGUI_VERSION_NUM >= 18900

void prepare_keys(ImGuiIO& io) { io.ConfigInputTrickleEventQueue = false; } // GuiInput spreads events over frames
ImGuiKey index_of_key(ImGuiKey key) { return key; }
void send_key(ImGuiIO& io, ImGuiKey key, bool down) { io.AddKeyEvent(key, down); }
void send_pointer(ImGuiIO& io, Vec2 place) { io.AddMousePosEvent(place.x, place.y); }
void send_button(ImGuiIO& io, bool down) { io.AddMouseButtonEvent(ImGuiMouseButton_Left, down); }
void send_wheel(ImGuiIO& io, float notches) { io.AddMouseWheelEvent(0.0F, notches); }

void send_modifiers(ImGuiIO& io, Uint16 held) {
    io.AddKeyEvent(ImGuiMod_Ctrl, (held & KMOD_CTRL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (held & KMOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (held & KMOD_ALT) != 0);
    io.AddKeyEvent(ImGuiMod_Super, (held & KMOD_GUI) != 0);
}

#else

void prepare_keys(ImGuiIO& io) {
    for (int index = 0; const EditingKey& editing : editing_keys) {
        io.KeyMap[editing.key] = index++;
    }
}

int index_of_key(ImGuiKey key) { return ImGui::GetKeyIndex(key); }
void send_key(ImGuiIO& io, ImGuiKey key, bool down) { io.KeysDown[io.KeyMap[key]] = down; }
void send_pointer(ImGuiIO& io, Vec2 place) { io.MousePos = {place.x, place.y}; }
void send_button(ImGuiIO& io, bool down) { io.MouseDown[ImGuiMouseButton_Left] = down; }
void send_wheel(ImGuiIO& io, float notches) { io.MouseWheel += notches; }

void send_modifiers(ImGuiIO& io, Uint16 held) {
    io.KeyCtrl = (held & KMOD_CTRL) != 0;
    io.KeyShift = (held & KMOD_SHIFT) != 0;
    io.KeyAlt = (held & KMOD_ALT) != 0;
    io.KeySuper = (held & KMOD_GUI) != 0;
}

#endif

void send_key_event(ImGuiIO& io, const SDL_KeyboardEvent& event) {
    send_modifiers(io, event.keysym.mod);
    for (const EditingKey& editing : editing_keys) {
        if (editing.code == event.keysym.sym) {
            send_key(io, editing.key, event.type == SDL_KEYDOWN);
        }
    }
}

} // namespace

GuiInput::GuiInput(Locator locate, Region covers) : locate_{std::move(locate)}, covers_{std::move(covers)} {
    prepare_keys(ImGui::GetIO());
    connect_clipboard();
    SDL_AddEventWatch(expect_typing, this);
}

GuiInput::~GuiInput() {
    SDL_DelEventWatch(expect_typing, this);
    SDL_StopTextInput();
    ImGui::GetIO().BackendPlatformUserData = nullptr; // ImGui checks this as it shuts down
}

void GuiInput::connect_clipboard() {
    constexpr auto copy = [](auto* /*context*/, const char* text) { SDL_SetClipboardText(text); };
    constexpr auto paste = [](auto* /*context*/) {
        std::string& pasted = *static_cast<std::string*>(ImGui::GetIO().BackendPlatformUserData);
        pasted = Owned<char, SDL_free>{SDL_GetClipboardText()}.get();
        return pasted.c_str();
    };
    ImGui::GetIO().BackendPlatformUserData = &pasted_;
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = copy;
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = paste;
#else
    ImGui::GetIO().SetClipboardTextFn = copy;
    ImGui::GetIO().GetClipboardTextFn = paste;
#endif
}

// SDL turns keys into text as it collects them, which can be frames before ImGui knows that a click was in a field.
int GuiInput::expect_typing(void* self, SDL_Event* event) {
    const auto& input = *static_cast<const GuiInput*>(self);
    if (event->type == SDL_MOUSEBUTTONDOWN && input.laid_out_ &&
        input.covers_(input.locate_({event->button.x, event->button.y}))) {
        SDL_StartTextInput();
    }
    return 0;
}

void GuiInput::feed() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<float> interval = now - std::exchange(last_frame_, now);
    ImGui::GetIO().DeltaTime = std::clamp(interval.count(), 0.0001F, 0.1F); // a stall must not make a key repeat
    quiet_frames_ = events_.empty() ? std::min(quiet_frames_ + 1, 1000) : 0;
    if (std::exchange(laid_out_, true)) {
        feed_events();
    }
}

// ImGui sees only the state at each frame. So that slow frames lose nothing, each press and release gets its own.
void GuiInput::feed_events() {
    ImGuiIO& io = ImGui::GetIO();
    for (bool moved = false; !events_.empty();) {
        const SDL_Event event = events_.front();
        const bool clicks = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (clicks && moved) {
            return;
        }
        events_.pop_front();
        if (event.type == SDL_MOUSEMOTION) {
            send_pointer(io, locate_({event.motion.x, event.motion.y}));
            moved = true;
        } else if (event.type == SDL_MOUSEWHEEL) {
            send_wheel(io, event.wheel.preciseY);
        } else if (event.type == SDL_TEXTINPUT) {
            io.AddInputCharactersUTF8(event.text.text);
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            send_key_event(io, event.key);
        } else if (clicks && event.button.button == SDL_BUTTON_LEFT) {
            send_pointer(io, locate_({event.button.x, event.button.y}));
            send_button(io, event.type == SDL_MOUSEBUTTONDOWN);
        }
        if (clicks || event.type == SDL_KEYDOWN || (event.type == SDL_KEYUP && io.WantTextInput)) {
            return;
        }
    }
}

void GuiInput::end_frame() const {
    const bool typing = ImGui::GetIO().WantTextInput;
    const bool listening = SDL_IsTextInputActive() == SDL_TRUE;
    if (typing && !listening) {
        SDL_StartTextInput();
    } else if (listening && !typing && !busy() && SDL_HasEvent(SDL_MOUSEBUTTONDOWN) == SDL_FALSE) {
        SDL_StopTextInput();
    }
}

void GuiInput::release() {
    events_.clear();
    ImGui::GetIO().ClearInputKeys();
    send_button(ImGui::GetIO(), false);
    SDL_StopTextInput();
    laid_out_ = false;
    quiet_frames_ = 0;
}

bool is_gui_key_down(ImGuiKey key) { return ImGui::IsKeyDown(index_of_key(key)); }

} // namespace hooke
