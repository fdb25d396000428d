#include "platformer/playground.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/ending_scene.hpp"
#include "platformer/scenes/title_scene.hpp"
#include "platformer/works/foreman.hpp"
#include "platformer/works/gate.hpp"
#include "platformer/works/map_scene.hpp"
#include "platformer/works/slots_scene.hpp"
#include "platformer/works/works_scene.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace coil::test {
namespace {

using works::WorksScene;

// The real chapter, with default settings and a save file of its own.
class TheWorks : public Playground {
protected:
    void start(hooke::GivenFlags flags = {{"works", {"1"}}}) {
        game.reset();
        hooke::GameDef def = definition();
        def.assets = std::filesystem::path{HOOKE_SOURCE_DIR} / "assets";
        game.emplace(def, first_scene, hooke::GameSetup{.save_file = save_file(), .flags = std::move(flags)});
        hold({}, 2);
    }

    /// Starts with these gifts, on a tile of a room.
    void start_at(std::string_view room, Vec2 tile, works::Progress::Names gifts = {"wrench"}) {
        hooke::SavedData saved = hooke::SavedData::open(save_file());
        works::Progress{.gifts = std::move(gifts)}.save(works::save_slot(saved, 1));
        start();
        go_to(room, tile);
    }

    void go_to(std::string_view room, Vec2 tile) {
        body().teleport(place(room, tile));
        hold({}, 3);
    }

    void strike(std::string_view way) {
        hold({way, "attack"});
        hold({}, 24);
    }

    void tap(Keys keys) {
        for (const std::string_view key : keys) {
            hold({key});
            hold({});
            hold_until({}, [&] { return !game->context().scenes.fading(); });
        }
    }

    void skip_talk() {
        for (int taps = 0; taps < 600 && !scene().player().hero().playing(); ++taps) {
            tap({"confirm"});
        }
    }

    std::filesystem::path save_file() const { return folder.path() / "saved"; }
    WorksScene& scene() const { return *game->find<WorksScene>(); }
    const hooke::Entity& body() const { return scene().player().hero().body(); }
    int hearts() const { return scene().player().hearts(); }
    Vec2 place(std::string_view room, Vec2 tile) const {
        return scene().world_map().room(room).bounds().min + 16.0F * tile;
    }
    bool has_crate(std::string_view room, Vec2 tile) const {
        return static_cast<bool>(scene().tile_at("Crates", place(room, tile + 0.5F)));
    }
    hooke::Entity nearest(std::string_view kind) const {
        const auto distance = [&](const hooke::Entity& other) {
            return glm::distance(other.position(), body().position());
        };
        return std::ranges::min(scene().entities(kind), {}, distance);
    }
};

TEST_F(TheWorks, QuittingAtAStationResumesThereWithTheSameBlocksBroken) {
    start_at("workshop", {36, 20});
    strike("right");
    go_to("cellar", {13, 20});
    strike("right");
    hold({}, 60);
    go_to("shaft", {13, 68});
    const works::Progress before = scene().progress();
    const int coins = scene().tally().coins.found;
    ASSERT_GT(coins, 0);

    start();
    EXPECT_EQ(scene().room().name, "shaft");
    EXPECT_LT(glm::distance(body().position(), place("shaft", {13, 68})), 1.0F);
    EXPECT_EQ(scene().progress().broken, before.broken);
    EXPECT_EQ(scene().tally().coins.found, coins);
    EXPECT_FALSE(has_crate("workshop", {37, 19}));
    EXPECT_FALSE(has_crate("workshop", {37, 17}));
    EXPECT_TRUE(has_crate("stores", {12, 17}));
    go_to("cellar", {13, 20}); // the ground is gone too, and not only its picture
    hold_until({"right"}, [&] { return body().position().x > place("cellar", {18, 20}).x; });
}

TEST_F(TheWorks, WhatIsDoneAfterTheLastStationIsNotKept) {
    start_at("workshop", {9, 20});
    go_to("workshop", {36, 20});
    strike("right");
    ASSERT_FALSE(has_crate("workshop", {37, 19}));
    game->context().saved.save();
    start();
    EXPECT_TRUE(has_crate("workshop", {37, 19}));
}

TEST_F(TheWorks, ASaveFromTheFirstReleaseKeepsItsBestTimes) {
    folder.write("saved",
                 "hooke-save 1\nversion 1\n\"best_cave\" 80.25\n\"best_hills\" 61.5\n\"best_tower\" 99\nend\n");
    start();
    go_to("workshop", {9, 20});
    const hooke::SavedData saved = hooke::SavedData::open(save_file());
    EXPECT_THAT(saved.slots(), testing::ElementsAre("works 1"));
    EXPECT_EQ(best_time(saved, 0), 61.5F);
    EXPECT_EQ(best_time(saved, 1), 80.25F);
    EXPECT_EQ(best_time(saved, 2), 99.0F);
}

TEST_F(TheWorks, TheTitleLeadsToThreeGamesThatAreKeptAndErasedApart) {
    start_at("shaft", {13, 68});
    start({});
    tap({"down", "down", "confirm", "down", "confirm"});
    EXPECT_EQ(scene().room().name, "gatehouse");
    go_to("workshop", {9, 20});

    start({});
    tap({"down", "down", "confirm", "confirm", "confirm"});
    EXPECT_EQ(scene().room().name, "shaft");

    start({});
    tap({"down", "down", "confirm", "confirm", "down", "confirm", "down", "confirm"});
    EXPECT_TRUE(game->find<works::SlotsScene>());
    EXPECT_THAT(hooke::SavedData::open(save_file()).slots(), testing::ElementsAre("works 2"));
}

TEST_F(TheWorks, ThereIsNoFourthSavedGame) {
    EXPECT_THAT(
        [&] {
            start({{"works", {"4"}}});
        },
        testing::ThrowsMessage<hooke::Error>(testing::HasSubstr("from 1 to 3")));
}

TEST_F(TheWorks, TockSpeaksLetterByLetterAndGivesTheWrench) {
    start_at("workshop", {16, 20}, {});
    hold_until({"right"}, [&] { return scene().dialogue().speaking(); });
    hold({}, 10);
    EXPECT_GT(scene().dialogue().line().visible(), 0U);
    EXPECT_FALSE(scene().dialogue().line().done());
    tap({"confirm"});
    EXPECT_TRUE(scene().dialogue().speaking() && scene().dialogue().line().done());
    skip_talk();
    go_to("workshop", {36, 20});
    strike("right");
    EXPECT_FALSE(has_crate("workshop", {37, 19}));
}

TEST_F(TheWorks, ABlowStopsTimeAndRumblesAndTwoBurstAWindup) {
    start_at("stores", {16, 20});
    const hooke::Entity windup = nearest("windup");
    body().teleport(windup.position() + Vec2{26, 0});
    hold({"left", "attack"});
    hold_until({}, [&] { return scene().frozen(); });
    EXPECT_GT(game->context().rumble.motors().light, 0.0F);
    hold({}, 20);
    EXPECT_EQ(windup.get<works::Enemy>().health(), 1);
    body().teleport(windup.position() + Vec2{26, 0});
    strike("left");
    EXPECT_FALSE(windup.alive());
    EXPECT_EQ(hearts(), 4);
}

TEST_F(TheWorks, AnEmberThatIsStruckHitsItsStove) {
    start_at("foundry", {18, 20});
    const hooke::Entity stove = nearest("stove");
    hold_until({}, [&] { return !scene().entities("ember").empty(); });
    hold_until({}, [&] { return glm::distance(nearest("ember").position(), scene().player().middle()) < 44.0F; });
    strike("right");
    hold({}, 30);
    EXPECT_EQ(stove.get<works::Enemy>().health(), 1);
    EXPECT_EQ(hearts(), 4);
}

TEST_F(TheWorks, AFallCostsAHeartAndTheLastOneSendsTheHeroToTheStation) {
    start_at("shaft", {13, 68});
    go_to("foundry", {9, 20});
    for (int left = 3; left > 0; --left) {
        hold_until({"right"}, [&] { return hearts() == left; });
        hold_until({}, [&] { return scene().player().hero().playing(); });
        EXPECT_THAT(place("foundry", {12, 20}) - body().position(),
                    testing::Field(&Vec2::x, testing::AllOf(testing::Gt(12.0F), testing::Lt(32.0F))));
    }
    hold_until({"right"}, [&] { return scene().room().name == "shaft"; });
    EXPECT_EQ(hearts(), 4);
    EXPECT_EQ(scene().tally().deaths, 1);
}

TEST_F(TheWorks, OnlyTheHeelsClearTheBoilerRoomsWall) {
    for (const bool has_heels : {false, true}) {
        start_at("boilers", {34, 20}, has_heels ? works::Progress::Names{"heels"} : works::Progress::Names{});
        for (int jump = 0; jump < 3; ++jump) { // the third does nothing
            hold({"jump"}, 20);
            hold({});
            const float height = place("boilers", {34, 20}).y - body().position().y;
            EXPECT_EQ(height > 80.0F, has_heels && jump == 1) << height;
        }
    }
}

TEST_F(TheWorks, ASwingKeepsItsReach) {
    start_at("foundry", {2, 20});
    const hooke::Entity swing = nearest("swing");
    hold({}, 1800);
    float reach = 0.0F;
    for (int tick = 0; tick < 260; ++tick) {
        hold({});
        reach = std::max(reach, swing.position().x - place("foundry", {36.5F, 0}).x);
    }
    EXPECT_NEAR(reach, 56.0F, 4.0F);
}

TEST_F(TheWorks, ALampOpensAGateInAnotherRoom) {
    start_at("vault", {11, 15});
    const hooke::Entity hatch = scene().entity_of(*scene().world_map().find("hatch"));
    EXPECT_FALSE(hatch.get<works::Gate>().is_open());
    strike("left");
    EXPECT_TRUE(hatch.get<works::Gate>().is_open());
}

TEST_F(TheWorks, TheMapShowsTheRoomsThatWereSeenAndStopsPlay) {
    start_at("stores", {5, 20});
    tap({"map"});
    const float seconds = scene().tally().seconds;
    hold({}, 30);
    EXPECT_EQ(game->find<works::MapScene>()->rooms_shown(), 2U);
    EXPECT_EQ(scene().tally().seconds, seconds);
    tap({"map"});
    EXPECT_FALSE(game->find<works::MapScene>());
}

TEST_F(TheWorks, TheForemanLocksHisHallAndShrugsOffBlowsUntilHeOverreaches) {
    start_at("foremans_hall", {17, 26});
    skip_talk();
    const hooke::Entity boss = nearest("foreman");
    const auto& foreman = boss.get<works::Foreman>();
    EXPECT_TRUE(std::ranges::none_of(scene().behaviours<works::Gate>(), &works::Gate::is_open));
    body().teleport(boss.position() + Vec2{-40, 0});
    strike("right");
    EXPECT_EQ(foreman.health(), works::Foreman::full_health);

    go_to("foremans_hall", {9, 21});
    hold_until({}, [&] { return foreman.is_open(); });
    hold({}, 40);
    body().teleport(boss.position() + Vec2{-36, 0});
    strike("right");
    EXPECT_EQ(foreman.health(), works::Foreman::full_health - 1);
}

TEST_F(TheWorks, WindingTheMainspringLeadsToTheEndingAndBackToTheTitle) {
    start_at("spring_chamber", {22, 24});
    for (int blow = 0; blow < 3; ++blow) {
        strike("right");
    }
    for (int taps = 0; taps < 600 && game->find<EndingScene>() == nullptr; ++taps) {
        tap({"confirm"});
    }
    ASSERT_TRUE(game->find<EndingScene>());
    EXPECT_TRUE(best_time(hooke::SavedData::open(save_file()), works_stage));
    tap({"confirm"});
    EXPECT_TRUE(game->find<TitleScene>());
}

} // namespace
} // namespace coil::test
