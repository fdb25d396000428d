#include "app/api/exit_status.hpp"
#include "app/api/folders.hpp"
#include "app/api/outputs.hpp"
#include "app/command_line.hpp"
#include "app/desktop.hpp"
#include "app/host.hpp"
#include "app/recorder.hpp"
#include "app/stop_signals.hpp"
#include "core/api/platform.hpp"

#include <hooke/app/run.hpp>

#include <SDL.h>

#include <random>

namespace hooke {
namespace {

constexpr int headless_frames = 600;
constexpr int headless_fps = 60;

std::string whereabouts(const std::filesystem::path& player) {
    return fmt::format("Your settings and saves are kept in {}", player.string());
}

// One run of a game, from its command line to its exit status.
class Launch {
public:
    Launch(GameDef def, SceneFactory first_scene, CommandLine line, bool installed)
        : def_{std::move(def)}, first_scene_{std::move(first_scene)}, line_{std::move(line)}, installed_{installed} {}

    // Gives the exit status after the last frame. A headless run is all one frame.
    std::optional<int> frame(std::optional<double> seconds) {
        bool more = false;
        const auto fault = fault_in([&] {
            if (!started_) {
                start();
            }
            if (line_.headless) {
                play_headless();
            } else {
                more = frame_in_window(seconds);
            }
        });
        return more ? std::nullopt : std::optional{end(fault)};
    }

    void save() {
        if (started_) {
            game_->context().saved.save();
        }
    }

    void note_fullscreen(bool fullscreen) {
        if (started_ && game_->context().config.get<WindowSettings>().fullscreen != fullscreen) {
            game_->context().config.set_option("window.fullscreen", fullscreen);
        }
    }

private:
    int end(const std::optional<std::string>& fault) {
        desktop_.reset();
        loop_.reset();
        const bool kept = !started_ || keep_progress();
        const bool halted = game_ && game_->halted();
        game_.reset(); // its sound would play on behind the box
        if (fault && calls_for_box()) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, def_.title.c_str(), fault->c_str(), nullptr);
        }
        if (fault || halted || !kept) {
            return exit_status::failure;
        }
        const bool interrupted = line_.headless && StopSignals::received() != 0; // must not pass for a finished test
        return interrupted ? exit_status::signalled + StopSignals::received() : exit_status::success;
    }

    void start() {
        GameSetup setup = read_setup();
        inputs_ = {setup.config.file, setup.config.user_file, setup.save_file, line_.replay};
        game_.emplace(def_, first_scene_, std::move(setup));
        notice_.take_up(*game_, 0.0);
        prepare_outputs({line_.record, line_.trace, line_.screenshot}, files_read());
        require_replaceable(line_.record, "a replay", "hooke-replay");
        require_replaceable(line_.trace, "a trace", TraceWriter::first_columns);
        require_replaceable(line_.screenshot, "a PNG image", "\x89PNG");
        started_ = true;
    }

    GameSetup read_setup() {
        GameSetup setup{.config = {.file = line_.config, .assignments = line_.assignments},
                        .flags = line_.flags,
                        .seed = line_.seed.value_or(line_.headless ? 0 : std::random_device{}()),
                        .sound = line_.headless ? Audio::Output::silent : Audio::Output::device,
                        .record = !line_.record.empty()};
        if (line_.config.empty() && std::filesystem::exists(def_.assets / "config.ini")) {
            setup.config.file = def_.assets / "config.ini";
        }
        setup.config.installed = installed_ && line_.config.empty();
        if (!line_.headless) {
            add_player_files(setup);
        }
        if (!line_.replay.empty()) {
            setup.replay = Replay::load(line_.replay);
            if (setup.replay->cut_short) {
                print_message(line_.replay +
                              ": the recording has no end, as after a crash; it plays as far as it goes");
            }
        }
        return setup;
    }

    void add_player_files(GameSetup& setup) {
        try {
            const std::filesystem::path player = player_folder(def_.name);
            setup.config.user_file = player / "config.ini";
            setup.save_file = player / "saved.txt";
            if (installed_ && !in_browser) {
                print_message(whereabouts(player));
            }
        } catch (const Error& error) {
            notice_.tell(error.what());
        }
    }

    std::vector<std::filesystem::path> files_read() {
        std::vector<std::filesystem::path> files = game_->context().assets.files();
        files.insert(files.end(), inputs_.begin(), inputs_.end());
        return files;
    }

    void play_headless() {
        const bool endless = !line_.frames && line_.replay.empty();
        Loop& loop = begin_loop(endless ? headless_frames : line_.frames);
        const Loop::Sampler idle = [] { return InputFrame{}; };
        while (loop.running() && StopSignals::received() == 0) {
            loop.next_frame(1.0 / line_.fps.value_or(headless_fps), idle);
        }
        loop.finish();
        if (!line_.screenshot.empty()) {
            WindowDef def = window_for(*game_, "");
            def.offscreen = true;
            Window window{def};
            save_screenshot(loop, window);
        }
    }

    // Returns whether there is another to come.
    bool frame_in_window(std::optional<double> seconds) {
        if (desktop_) {
            desktop_->frame(seconds);
        } else {
            desktop_.emplace(*game_, notice_, def_.title, line_.fps);
            desktop_->start(begin_loop(line_.frames));
        }
        if (desktop_->running()) {
            return true;
        }
        desktop_->stop();
        loop_->finish();
        if (!line_.screenshot.empty()) {
            save_screenshot(*loop_, desktop_->window());
        }
        return false;
    }

    // Only now, when nothing can stop the game from starting, are an earlier recording and trace replaced.
    Loop& begin_loop(std::optional<std::int64_t> frames) {
        if (Recorder* recorder = game_->recorder()) {
            recorder->open(line_.record);
            recording_ = true;
        }
        return loop_.emplace(*game_, frames, line_.trace);
    }

    void save_screenshot(const Loop& loop, Window& window) {
        game_->draw(window, loop.alpha());
        prepare_outputs({line_.screenshot}, files_read()); // more art has been loaded since the start
        save_png(window.screenshot(), line_.screenshot);
    }

    // Keeps what the player has done, however the game ended. Returns whether all of it could be.
    bool keep_progress() {
        Context& context = game_->context();
        context.scenes.close(); // a scene may save as it ends
        context.saved.save();
        notice_.take_up(*game_, 0.0);
        const bool by_player = !line_.headless && line_.replay.empty();
        const bool saved = !by_player || (!context.saved.unsaved() && context.config.options_saved());
        return !(recording_ && fault_in([&] { game_->recorder()->close(); })) && saved;
    }

    // A box would hold up a script. In a page, or at start-up in a project, the message is in sight anyway.
    bool calls_for_box() const {
        const bool scripted = line_.headless || line_.frames || !line_.replay.empty() || StopSignals::received() != 0;
        return !scripted && !in_browser && (started_ || installed_);
    }

    StopSignals signals_;
    GameDef def_;
    SceneFactory first_scene_;
    CommandLine line_;
    bool installed_;
    std::vector<std::filesystem::path> inputs_; // besides the assets
    Notice notice_;
    std::optional<Game> game_;
    std::optional<Loop> loop_;
    std::optional<Desktop> desktop_;
    bool started_ = false;
    bool recording_ = false;
};

} // namespace

int run(int argc, char** argv, const SceneFactory& first_scene, GameDef def, const std::source_location& caller,
        const char* built_as) {
    attach_terminal();
    return exit_status_of([&] {
        const char* const run_as = argc > 0 ? argv[0] : "game";
        const std::string program = std::filesystem::path{*built_as != '\0' ? built_as : run_as}.stem().string();
        const Folders folders = find_folders(program, def.assets, caller.file_name());
        def.assets = folders.assets;
        def.name = def.name.empty() ? program : def.name;
        def.title = def.title.empty() ? program : def.title;

        CommandLine line = read_command_line(argc, argv, def, [&]() -> std::string {
            try {
                return whereabouts(player_folder(def.name));
            } catch (const Error& error) {
                return error.what();
            }
        });
        if (line.exit_status) {
            return *line.exit_status;
        }
        const auto launch = std::make_shared<Launch>(std::move(def), first_scene, std::move(line), folders.installed);
        return host({.frame = [launch](std::optional<double> seconds) { return launch->frame(seconds); },
                     .save = [launch] { launch->save(); },
                     .note_fullscreen = [launch](bool fullscreen) { launch->note_fullscreen(fullscreen); }});
    });
}

} // namespace hooke
