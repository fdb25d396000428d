// Records the sample games' replays, by playing them without a window.
#include "bots/bots.hpp"
#include "platformer/coil.hpp"
#include "rally/dustline.hpp"

#include <hooke/core/error.hpp>

#include <cstdio>

namespace {

namespace fs = std::filesystem;

struct Sample {
    hooke::GameDef def;
    hooke::SceneFactory first_scene;
    void (*bot)(hooke::Game&);
};

void record(const fs::path& project, Sample sample, std::string_view name, hooke::GameSetup setup) {
    sample.def.assets = project / sample.def.assets;
    setup.config.file = sample.def.assets / "config.ini";
    setup.config.assignments.emplace_back(
        "walls.enabled=false"); // the camera does not affect play, and this is quicker
    setup.record = true;
    const fs::path file = sample.def.assets / "replays" / name;
    try {
        hooke::Game game{sample.def, sample.first_scene, std::move(setup)};
        sample.bot(game);
        game.recording().save(file);
        fmt::print("{}: {} ticks\n", file.string(), game.recording().tape.ticks());
    } catch (const hooke::Error& error) {
        throw hooke::Error{"{}: {}", file.string(), error.what()};
    }
}

// All of them, or `only` the one of that name.
void record_all(const fs::path& project, std::string_view only) {
    const auto make = [&](const Sample& sample, std::string_view name, const hooke::GameSetup& setup) {
        if (only.empty() || only == name) {
            record(project, sample, name, setup);
        }
    };
    const Sample platformer{coil::definition(), coil::first_scene, bots::play_level};
    make(platformer, "playthrough.replay", {.flags = {{"level", {"levels/hills.tmx"}}}});
    make(platformer, "cave.replay", {.flags = {{"level", {"levels/cave.tmx"}}}});
    make(platformer, "tower.replay", {.flags = {{"level", {"levels/tower.tmx"}}}});
    make({coil::definition(), coil::first_scene, bots::play_chapter}, "works.replay", {.flags = {{"works", {"1"}}}});
    make({dustline::definition(), dustline::first_scene, bots::drive_race}, "lap.replay",
         {.config = {.assignments = {"race.laps=1"}}, .flags = {{"mode", {"solo"}}}});
}

} // namespace

int main(int argc, char** argv) {
    try {
        record_all(argc > 1 ? argv[1] : ".", argc > 2 ? argv[2] : "");
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
