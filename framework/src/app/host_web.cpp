#include "app/host.hpp"

#include <SDL_events.h>
#include <emscripten.h>
#include <emscripten/html5.h>

#include <memory>
#include <utility>

namespace hooke {
namespace {

constexpr double longest_frame = 1.0; // seconds; after more, the page was hidden, and the game stood still
constexpr const char* canvas = "#canvas";

struct Visit {
    Guest guest;
    double last_frame = 0.0; // milliseconds
    bool begun = false;
    bool context_lost = false;
};

Visit& visit_at(void* address) { return *static_cast<Visit*>(address); }

bool on_frame(double time, void* address) {
    Visit& visit = visit_at(address);
    const double seconds = (time - std::exchange(visit.last_frame, time)) / 1000.0;
    const auto context = emscripten_webgl_get_current_context();
    if (visit.context_lost || (context != 0 && emscripten_is_webgl_context_lost(context))) {
        return true;
    }
    const std::optional<int> status = visit.guest.frame(seconds < longest_frame ? seconds : 0.0);
    if (!std::exchange(visit.begun, true)) {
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
    if (event->hidden) {
        visit_at(address).guest.save();
    }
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
    emscripten_request_animation_frame_loop(on_frame, visit);
    return 0;
}

} // namespace hooke
