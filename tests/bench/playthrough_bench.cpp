// The platformer's playthrough in a window, as fast as it will go. With the argument `hour`, an hour of it.

#include "app/tape_player.hpp"
#include "physics/api/world.hpp"
#include "platformer/coil.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/level_scene.hpp"
#include "platformer/scenes/title_scene.hpp"
#include "render/api/graphics_cache.hpp"
#include "support/allocations.hpp"

#include <hooke/hooke.hpp>

#include <malloc.h>

#include <ctime>
#include <fstream>

namespace {

using namespace hooke;

/// A figure of /proc/self/status, in MB.
double megabytes(std::string_view field) {
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word && word != field;) {
    }
    double kibibytes = 0.0;
    status >> kibibytes;
    return kibibytes * 1024.0e-6;
}

GameDef platformer() {
    GameDef def = coil::definition();
    def.assets = HOOKE_SOURCE_DIR "/assets";
    return def;
}

/// The game, fed with the playthrough's input. It is not told of the replay, since it would end with it.
coil::Course course_of(std::size_t stage) { return {.file = std::string{coil::stages.at(stage)}, .stage = stage}; }

struct Session {
    Window& window;
    GameDef def = platformer();
    Replay replay = Replay::load(def.assets / "replays/playthrough.replay");
    Game game{def,
              scene_factory<coil::LevelScene>(course_of(0)),
              {.config = {.file = def.assets / "config.ini"}, .sound = Audio::Output::device}};
    Context& context = game.context();

    void show() {
        context.audio.update();
        game.draw(window);
        window.present();
    }

    template <class SceneType, class... Args>
    void go_to(Args... args) {
        context.scenes.reset<SceneType>(args...);
        context.scenes.apply_changes();
        show();
    }

    /// Calls `frame` with each tick's input, and returns how often.
    template <class Frame>
    int play(Frame frame) {
        TapePlayer player{replay.tape, context.input.bindings().action_names()};
        context.config.pin(replay.settings);
        while (!player.done() && game.running()) {
            frame(player.next());
        }
        return static_cast<int>(player.tick());
    }
};

void print_costs(Session& session, double driver_megabytes) {
    session.show();
    const std::clock_t start = std::clock();
    const int frames = session.play([&](const InputFrame& input) {
        session.game.tick(input);
        session.show();
    });
    fmt::print("cpu {}\n", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames);
    fmt::print("memory {}\n", megabytes("VmHWM:") - driver_megabytes);
}

/// A frame is steady if all its files have been loaded before, no scene opens, and nothing begins or ceases to touch.
void print_allocations(Session& session) {
    session.go_to<coil::LevelScene>(course_of(0));
    int steady = 0;
    int allocating = 0;
    std::size_t scene_count = 0;
    session.play([&](const InputFrame& input) {
        const std::size_t allocations = test::allocations_in([&] {
            session.game.tick(input);
            session.show();
        });
        const bool same_scenes =
            std::exchange(scene_count, session.context.scenes.size()) == session.context.scenes.size();
        if (same_scenes && session.context.scenes.base().physics().contacts().empty()) {
            ++steady;
            allocating += allocations > 0 ? 1 : 0;
        }
    });
    fmt::print("steady {}\nallocating {}\n", steady, allocating);
}

/// Plays each level in turn, by way of the title screen, after reloading it and the hero. Returns the ticks played.
int play_every_level(Session& session) {
    constexpr int ticks_a_frame = 300; // filling every tick's pixels would take a quarter of an hour
    int ticks = 0;
    for (std::size_t stage = 0; stage < coil::stages.size(); ++stage) {
        session.go_to<coil::TitleScene>();
        session.go_to<coil::LevelScene>(course_of(stage));
        session.context.assets.graphics().reload(session.context.assets.path("sprites/hero.png"));
        session.context.scenes.rebuild(0);
        session.play([&](const InputFrame& input) {
            session.game.tick(input);
            if (++ticks % ticks_a_frame == 0) {
                session.show();
            }
        });
    }
    return ticks;
}

void print_growth(Session& session) {
    const auto megabytes_after = [&](int minutes) {
        for (int ticks = 0; ticks < minutes * 60 * session.game.tick_rate();) {
            ticks += play_every_level(session);
        }
        malloc_trim(0); // what is free but not yet returned comes and goes
        return megabytes("VmRSS:");
    };
    const double warm = megabytes_after(5);
    fmt::print("growth {}\n", megabytes_after(60) - warm);
}

} // namespace

int main(int argc, char** argv) {
    const bool hour = argc > 1 && argv[1] == std::string_view{"hour"};
    const double bare = megabytes("VmRSS:");
    Window window{{.settings = {.scale = hour ? 1.0F : 2.0F, .vsync = false}}};
    window.present();
    const double driver = megabytes("VmRSS:") - bare;
    Session session{window};
    if (hour) {
        print_growth(session);
    } else {
        print_costs(session, driver);
        print_allocations(session);
    }
    return 0;
}
