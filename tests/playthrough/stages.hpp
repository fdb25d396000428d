#pragma once

#include "platformer/coil.hpp"
#include "platformer/scenes/level_scene.hpp"

#include <hooke/app/game.hpp>

#include <gtest/gtest.h>

#include <array>
#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hooke::test {

/// One of the platformer's levels, and the recording of a run through it.
struct Stage {
    std::string_view name;
    std::string_view replay;

    /// The level's file, within the assets.
    std::string level() const { return "levels/" + std::string{name} + ".tmx"; }

    friend std::ostream& operator<<(std::ostream& out, const Stage& stage) { return out << stage.name; }
};

inline constexpr Stage hills{"hills", "playthrough.replay"};
inline constexpr Stage cave{"cave", "cave.replay"};
inline constexpr Stage tower{"tower", "tower.replay"};
inline constexpr std::array stages{hills, cave, tower};

/// The platformer's assets.
inline std::filesystem::path coil_assets() { return std::filesystem::path{HOOKE_SOURCE_DIR} / "assets"; }

/// The camera's tuning for these tests, since assets/config.ini is there to be edited.
inline std::filesystem::path coil_config() {
    return std::filesystem::path{HOOKE_SOURCE_DIR} / "tests/playthrough/config.ini";
}

/// The platformer, without a window.
inline Game start_coil(GameSetup setup) {
    GameDef def = coil::definition();
    def.assets = coil_assets();
    setup.config.file = coil_config();
    return Game{def, coil::first_scene, std::move(setup)};
}

/// The platformer, about to play a stage's recording.
inline Game start_replay(const Stage& stage, std::vector<std::string> assignments = {}) {
    return start_coil({.config = {.assignments = std::move(assignments)},
                       .replay = Replay::load(coil_assets() / "replays" / stage.replay)});
}

/// The level that `game` is playing.
inline const coil::LevelScene& level_scene(Game& game) {
    return dynamic_cast<const coil::LevelScene&>(game.context().scenes.base());
}

} // namespace hooke::test
