#include "app/command_line.hpp"
#include "app/desktop.hpp"
#include "app/folders.hpp"
#include "app/outputs.hpp"

#include <hooke/app/run.hpp>

#include <SDL.h>

#include <random>

namespace hooke {
namespace {

constexpr int bad_input = 1;
constexpr int headless_frames = 600;
constexpr int headless_fps = 60;

std::string whereabouts(const Folders& folders) {
    return folders.user.empty() ? "" : fmt::format("Your settings and saves are kept in {}", folders.user.string());
}

GameSetup setup_for(const CommandLine& line, const Folders& folders) {
    GameSetup setup{.config = {.file = line.config, .assignments = line.assignments},
                    .flags = line.flags,
                    .seed = line.seed.value_or(line.headless ? 0 : std::random_device{}()),
                    .sound = line.headless ? Audio::Output::silent : Audio::Output::device,
                    .record = !line.record.empty()};
    if (line.config.empty() && std::filesystem::exists(folders.assets / "config.ini")) {
        setup.config.file = folders.assets / "config.ini";
    }
    setup.config.installed = folders.installed && line.config.empty();
    if (!folders.user.empty()) {
        setup.config.user_file = folders.user / "config.ini";
        setup.save_file = folders.user / "saved.txt";
    }
    if (!line.replay.empty()) {
        setup.replay = Replay::load(line.replay);
    }
    return setup;
}

// A name that will not do is refused now, and not when the player has finished.
void prepare_outputs_of(Game& game, const GameSetup& setup, const CommandLine& line) {
    std::vector<std::filesystem::path> inputs = files_in_use(game.context());
    inputs.insert(inputs.end(), {setup.config.file, setup.config.user_file, setup.save_file, line.replay});
    prepare_outputs({line.record, line.trace, line.screenshot}, inputs);
}

void save_screenshot(Game& game, const Loop& loop, Window& window, const std::string& file) {
    game.draw(window, loop.alpha());
    save_png(window.screenshot(), file);
}

void play_headless(Game& game, const CommandLine& line) {
    const bool endless = !line.frames && line.replay.empty();
    Loop loop{game, endless ? headless_frames : line.frames, line.trace};
    const Loop::Sampler idle = [] { return InputFrame{}; };
    while (loop.running()) {
        loop.next_frame(1.0 / line.fps.value_or(headless_fps), idle);
    }
    loop.finish();
    if (!line.screenshot.empty()) {
        WindowDef def = window_for(game, "");
        def.offscreen = true;
        Window window{def};
        save_screenshot(game, loop, window, line.screenshot);
    }
}

void play_in_window(Game& game, const std::string& title, const CommandLine& line) {
    Loop loop{game, line.frames, line.trace};
    Desktop desktop{game, title, line.fps};
    desktop.play(loop);
    loop.finish();
    if (!line.screenshot.empty()) {
        save_screenshot(game, loop, desktop.window(), line.screenshot);
    }
}

// Keeps what the player has done, however the game ended.
void keep_progress(Game& game, const CommandLine& line) {
    SavedData& saved = game.context().saved;
    saved.save();
    if (!saved.problem().empty()) {
        fmt::print(stderr, "{}\n", saved.problem());
    }
    if (!line.record.empty()) {
        game.recording().save(line.record);
    }
}

// Runs `step`. If that fails, prints why, and returns the message too.
template <class Step>
std::optional<std::string> fault_in(const Step& step) {
    std::string message;
    try {
        step();
        return std::nullopt;
    } catch (const std::exception& error) {
        message = error.what();
    } catch (...) {
        message = "the game threw something that is no std::exception; throw a hooke::Error";
    }
    fmt::print(stderr, "{}\n", message);
    return message;
}

// A box would hold up a script. So would one at start-up in a project, where a terminal shows the message anyway.
bool calls_for_box(const CommandLine& line, bool started, bool installed) {
    const bool scripted = line.headless || line.frames || !line.replay.empty();
    return !scripted && (started || installed);
}

bool play(const GameDef& def, const SceneFactory& first_scene, const CommandLine& line, const Folders& folders) {
    std::optional<Game> game;
    bool started = false;
    const auto fault = fault_in([&] {
        const GameSetup setup = setup_for(line, folders);
        prepare_outputs_of(game.emplace(def, first_scene, setup), setup, line);
        started = true;
        if (line.headless) {
            play_headless(*game, line);
        } else {
            play_in_window(*game, def.title, line);
        }
    });
    const bool kept = !started || !fault_in([&] { keep_progress(*game, line); });
    game.reset(); // its sound would play on behind the box
    if (fault && calls_for_box(line, started, folders.installed)) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, def.title.c_str(), fault->c_str(), nullptr);
    }
    return kept && !fault;
}

} // namespace

int run(int argc, char** argv, const SceneFactory& first_scene, GameDef def, const std::source_location& caller) {
    int status = bad_input;
    fault_in([&] {
        const std::string program = argc > 0 ? std::filesystem::path{argv[0]}.stem().string() : "game";
        const Folders folders = find_folders(program, def.assets, caller.file_name());
        def.assets = folders.assets;
        def.title = def.title.empty() ? program : def.title;

        const CommandLine line = read_command_line(argc, argv, def, whereabouts(folders));
        if (line.exit_status) {
            status = *line.exit_status;
            return;
        }
        if (folders.installed) {
            fmt::print(stderr, "{}\n", whereabouts(folders));
        }
        status = play(def, first_scene, line, folders) ? 0 : bad_input;
    });
    return status;
}

} // namespace hooke
