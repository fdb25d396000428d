#include "app/host.hpp"

#include <SDL_events.h>
#include <emscripten.h>
#include <emscripten/html5.h>

#include <memory>
#include <utility>

namespace hooke {
namespace {

constexpr const char* canvas = "#canvas";

struct Visit {
    Guest guest;
    std::optional<double> last_frame; // milliseconds; none after the game has stood still
    bool begun = false;
    bool context_lost = false;
};

Visit& visit_at(void* address) { return *static_cast<Visit*>(address); }

bool on_frame(double time, void* address) {
    Visit& visit = visit_at(address);
    const auto context = emscripten_webgl_get_current_context();
    if (visit.context_lost || (context != 0 && emscripten_is_webgl_context_lost(context))) {
        visit.last_frame.reset();
        return true;
    }
    const double milliseconds = time - std::exchange(visit.last_frame, time).value_or(time);
    const std::optional<int> status = visit.guest.frame(milliseconds / 1000.0);
    if (!std::exchange(visit.begun, true)) {
        visit.last_frame.reset(); // loading is not game time
        EM_ASM(Module.onGameStart?.());
    }
    if (status) {
        emscripten_html5_remove_all_event_listeners();
        const std::unique_ptr<Visit> ended{&visit};
        EM_ASM(Module.onGameEnd?.($0), *status);
    }
    return !status;
}

bool on_visibility(int /*type*/, const EmscriptenVisibilityChangeEvent* event, void* address) {
    visit_at(address).last_frame.reset(); // a hidden page gets no frames
    if (event->hidden) {
        visit_at(address).guest.save();
    }
    return false;
}

bool on_fullscreen(int /*type*/, const EmscriptenFullscreenChangeEvent* event, void* address) {
    visit_at(address).guest.note_fullscreen(event->isFullscreen);
    return false;
}

bool on_context(int type, const void* /*reserved*/, void* address) {
    visit_at(address).context_lost = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST;
    if (type == EMSCRIPTEN_EVENT_WEBGLCONTEXTRESTORED) {
        SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
        SDL_PushEvent(&reset);
    }
    return true; // asks the browser to restore it
}

} // namespace

int host(Guest guest) {
    auto* const visit = new Visit{std::move(guest)}; // until its last frame
    emscripten_set_webglcontextlost_callback(canvas, visit, false, on_context);
    emscripten_set_webglcontextrestored_callback(canvas, visit, false, on_context);
    emscripten_set_visibilitychange_callback(visit, false, on_visibility);
    emscripten_set_fullscreenchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, visit, false, on_fullscreen);
    emscripten_request_animation_frame_loop(on_frame, visit);
    return 0;
}

} // namespace hooke
