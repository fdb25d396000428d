#include "app/desktop.hpp"

#include <SDL.h>

namespace hooke {
namespace {

constexpr double minimized_fps = 10.0;

Bindings bindings_now(const Context& context) { return context.config.get(context.input.bindings()); }

bool asks_for_full_screen(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 && event.key.keysym.sym == SDLK_F11;
}

} // namespace

WindowDef window_for(Game& game, const std::string& title) {
    const Config& config = game.context().config;
    const auto view = config.get<ViewSettings>();
    return {.title = title,
            .view_size = view.size(),
            .pixel_art = view.pixel_art,
            .settings = config.get<WindowSettings>()};
}

Desktop::Desktop(Game& game, const std::string& title, std::optional<int> fps)
    : game_{&game}, fps_{fps}, window_settings_{game.context().config.get<WindowSettings>()},
      window_{window_for(game, title)}, devices_{bindings_now(game.context())}, reloader_{game},
      settings_revision_{game.context().config.revision()} {}

void Desktop::play(Loop& loop) {
    const Loop::Sampler sampler = [this] { return sample(); };
    show(loop.alpha());
    pacer_ = {}; // the first frame's uploads are not game time
    while (loop.running() && !closed_) {
        const bool minimized = window_.minimized();
        const double rate = fps_ ? static_cast<double>(*fps_) : window_.refresh_rate();
        const double seconds = pacer_.wait(minimized ? minimized_fps : rate, window_settings_.vsync && !fps_);
        handle_events();
        take_up_changes();
        if (!minimized) {
            loop.next_frame(seconds, sampler);
            show(loop.alpha());
        }
    }
}

void Desktop::handle_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
    }
}

void Desktop::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        closed_ = true;
    } else if (asks_for_full_screen(event)) {
        game_->context().config.set_option("window.fullscreen", !window_settings_.fullscreen);
    } else {
        devices_.handle(event);
    }
}

void Desktop::take_up_changes() {
    Context& context = game_->context();
    context.config.poll(pacer_.now());
    reloader_.poll(pacer_.now());
    context.audio.update();
    if (settings_revision_ != context.config.revision()) {
        settings_revision_ = context.config.revision();
        window_settings_ = context.config.get<WindowSettings>();
        window_.set_settings(window_settings_);
        devices_.rebind(bindings_now(context));
    }
    const std::string* problem = &context.config.problem();
    for (const std::string* next : {&reloader_.problem(), &context.saved.problem()}) {
        problem = problem->empty() ? next : problem;
    }
    notice_.set(*problem);
}

InputFrame Desktop::sample() {
    Int2 mouse{};
    SDL_GetMouseState(&mouse.x, &mouse.y);
    InputFrame frame = devices_.sample();
    frame.screen_pointer = window_.to_screen(mouse);
    frame.pointer = game_->context().scenes.base().to_world(frame.screen_pointer);
    return frame;
}

void Desktop::show(float alpha) {
    game_->draw(window_, alpha);
    notice_.draw(window_.screen());
    window_.present();
}

} // namespace hooke
