// Saves frames of a sample game's replay as numbered pictures.
#include "platformer/coil.hpp"
#include "rally/dustline.hpp"

#include <hooke/app/game.hpp>
#include <hooke/render/window.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>

namespace {

struct Options {
    std::filesystem::path replay;
    std::filesystem::path folder;
    std::vector<int> ticks;
    std::vector<std::string> assignments;
    bool rally = false;
};

void film(const Options& options) {
    const hooke::GameDef def = options.rally ? dustline::definition() : coil::definition();
    hooke::Game game{def,
                     options.rally ? hooke::SceneFactory{dustline::first_scene} : coil::first_scene,
                     {.config = {.file = def.assets / "config.ini", .assignments = options.assignments},
                      .replay = hooke::Replay::load(options.replay)}};
    hooke::Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    for (int tick = 0; tick <= std::ranges::max(options.ticks); ++tick) {
        if (!game.running()) {
            throw hooke::Error{"{}: it ends at tick {}", options.replay.string(), tick};
        }
        if (std::ranges::find(options.ticks, tick) != options.ticks.end()) {
            game.draw(window);
            hooke::save_png(window.screenshot(), options.folder / fmt::format("{:06}.png", tick));
        }
        game.tick();
    }
}

} // namespace

int main(int argc, char** argv) try {
    Options options;
    CLI::App app{"Saves frames of a sample game's replay. Run it in the project's folder."};
    app.add_option("replay", options.replay)->required();
    app.add_option("folder", options.folder)->required();
    app.add_option("ticks", options.ticks, "The ticks to save, such as $(seq 600 3 900)")->required();
    app.add_option("--set", options.assignments, "Overrides one setting; repeatable")->allow_extra_args(false);
    app.add_flag("--rally", options.rally, "The replay is the driving game's");
    CLI11_PARSE(app, argc, argv)
    film(options);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
