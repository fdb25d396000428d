#include "platformer/coil.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/hooke.hpp>

namespace hooke::test {
namespace {

struct FirstRelease : testing::Test {
    ScratchFolder folder;
    GameDef def = coil::definition();

    FirstRelease() {
        std::filesystem::copy(HOOKE_SOURCE_DIR "/tests/released/0.1.0", folder.path());
        def.assets = HOOKE_SOURCE_DIR "/assets";
    }

    std::filesystem::path file(std::string_view name) const { return folder.path() / name; }
    GivenFlags on_the_ledge() const { return {{"level", {file("ledge.tmx").string()}}}; }
};

TEST_F(FirstRelease, ItsConfigAndAPlayersOptionsOpenWhole) {
    Game game{def,
              coil::first_scene,
              {.config = {.file = file("config.ini"), .user_file = file("options.ini")}, .flags = on_the_ledge()}};
    const Config& config = game.context().config;
    EXPECT_EQ(config.problem(), "");
    const Overrides expected{{"camera.offset_y", -44.0F}, {"dead_zone.platform_snap", true},
                             {"hero.run_speed", 170.0F},  {"audio.volume", 0.8F},
                             {"audio.music", 0.6F},       {"shake.scale", 0.9F}};
    EXPECT_THAT(config.values(), testing::IsSupersetOf(expected));
    EXPECT_EQ(config.source_of("window.fullscreen"), Config::Layer::user_file);
}

TEST_F(FirstRelease, ItsSavedDataOpensWholeAndSurvivesASave) {
    SavedData first = SavedData::open(file("saved.txt"), 3);
    EXPECT_EQ(first.problem(), "");
    first.set("new", true);
    first.save();

    const SavedData data = SavedData::open(file("saved.txt"), 3);
    EXPECT_EQ(data.get("best_cave", 0.0F), 48.25F);
    EXPECT_EQ(data.get("coins", 0), 2'000'000'001);
    EXPECT_EQ(data.get("motto", ""), "Zoë said \"go\"\nC:\\games");
    EXPECT_FALSE(data.get("muted", true));
    EXPECT_EQ(data.get("tiny", 0.0), 1e-7);
    EXPECT_TRUE(data.get("won", false));
}

TEST_F(FirstRelease, ItsReplayEndsWhereItDid) {
    Game game{def, coil::first_scene, {.flags = on_the_ledge(), .replay = Replay::load(file("ledge.replay"))}};
    int ticks = 0;
    for (; game.running(); ++ticks) {
        game.tick();
    }
    EXPECT_EQ(ticks, 823);
    EXPECT_THAT(game.context().scenes.base().camera().report().target->position, is_near({394, 368}, 1.0F));
}

} // namespace
} // namespace hooke::test
