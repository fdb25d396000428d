// The platformer's playthrough in a window, as fast as it will go. With the argument `hour`, an hour of it.

#include "platformer/coil.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/level_scene.hpp"
#include "platformer/scenes/title_scene.hpp"
#include "support/allocations.hpp"

#include <hooke/hooke.hpp>

#include <malloc.h>

#include <ctime>
#include <fstream>

namespace {

using namespace hooke;

constexpr std::string_view assets = HOOKE_SOURCE_DIR "/assets";

/// A figure of /proc/self/status, in MB.
double megabytes(std::string_view field) {
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word && word != field;) {
    }
    double kibibytes = 0.0;
    status >> kibibytes;
    return kibibytes * 1024.0e-6;
}

Replay playthrough() { return Replay::load(std::filesystem::path{assets} / "replays/playthrough.replay"); }

Game platformer(std::optional<Replay> replay) {
    GameDef def = coil::definition();
    def.assets = assets;
    return {def,
            coil::first_scene,
            {.config = {.file = def.assets / "config.ini"}, .sound = Audio::Output::device, .replay = std::move(replay)}};
}

void show(Game& game, Window& window) {
    game.context().audio.update();
    game.draw(window);
    window.present();
}

void play_once(Window& window, double driver_megabytes) {
    Game game = platformer(playthrough());
    show(game, window);
    int frames = 0;
    int allocating = 0;
    const std::clock_t start = std::clock();
    for (; game.running(); ++frames) {
        const std::size_t allocations = test::allocations_in([&] {
            game.tick();
            show(game, window);
        });
        allocating += allocations > 0 ? 1 : 0;
    }
    fmt::print("cpu {}\n", 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames);
    fmt::print("frames {}\nallocating {}\nmemory {}\n", frames, allocating, megabytes("VmHWM:") - driver_megabytes);
}

/// Plays the playthrough's input on each level in turn, by way of the title screen, and reloads each level and all its
/// art. Returns the ticks played.
int play_every_level(Game& game, Window& window, const Tape& tape) {
    constexpr int ticks_a_frame = 30; // drawing every tick would take a minute
    Context& context = game.context();
    int ticks = 0;
    for (std::size_t stage = 0; stage < coil::stages.size(); ++stage) {
        context.scenes.reset<coil::TitleScene>();
        context.scenes.apply_changes();
        show(game, window);
        context.scenes.reset<coil::LevelScene>(coil::stage_course(stage));
        context.scenes.apply_changes();
        show(game, window);
        for (const std::filesystem::path& file : context.assets.gallery().files()) {
            context.assets.gallery().reload(file);
        }
        context.scenes.rebuild(0);
        for (TapePlayer player{tape, context.input.bindings().action_names()}; !player.done() && game.running();) {
            game.tick(player.next());
            if (++ticks % ticks_a_frame == 0) {
                show(game, window);
            }
        }
    }
    return ticks;
}

void play_an_hour(Window& window) {
    const Replay replay = playthrough();
    Game game = platformer(std::nullopt);
    const auto play = [&](int minutes) {
        for (int ticks = 0; ticks < minutes * 60 * game.tick_rate();) {
            ticks += play_every_level(game, window, replay.tape);
        }
        malloc_trim(0); // what is free but not yet returned comes and goes
        return megabytes("VmRSS:");
    };
    const double warm = play(5);
    fmt::print("growth {}\n", play(60) - warm);
}

} // namespace

int main(int argc, char** argv) {
    const double bare = megabytes("VmRSS:");
    Window window{{.settings = {.scale = 2.0F, .vsync = false}}};
    window.present();
    if (argc > 1 && argv[1] == std::string_view{"hour"}) {
        play_an_hour(window);
    } else {
        play_once(window, megabytes("VmRSS:") - bare);
    }
    return 0;
}
