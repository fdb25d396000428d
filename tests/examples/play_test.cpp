#include "examples/play.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

TEST(Examples, AJumpLandsOnAPlankAndGathersItsCoins) {
    Play<examples::jumping::Jumping> play;
    const std::size_t coins = play.scene.entities("coin").size();
    play.wait(10);
    const float ground = play.target().y;
    play.wait(32, play.game.compose().hold("right").hold("confirm"));
    play.wait(30);

    EXPECT_NEAR(play.target().y, ground - 48, 1);
    EXPECT_LT(play.scene.entities("coin").size(), coins);
}

TEST(Examples, ABridgeSagsAWheelTurnsAndTheMouseLiftsThings) {
    Play<examples::joints::Joints> play;
    play.wait(240);
    const auto plank = play.scene.raycast({208, 300}, {208, 200});
    const auto wheel = play.scene.raycast({496, 330}, {496, 276});
    ASSERT_TRUE(plank && wheel);
    EXPECT_NEAR(plank->entity.position().y, 235, 20);
    EXPECT_NEAR(wheel->entity.spin(), 70, 1);

    const Entity crate = play.scene.raycast({56, 100}, {56, 300})->entity;
    play.drag(crate.position(), {56, 80}, 60);
    EXPECT_LT(crate.position().y, 110);
    play.wait(90);
    EXPECT_GT(crate.position().y, 170);
}

TEST(Examples, EachBeetleKeepsToItsLedgeAndHasItsOwnHealth) {
    Play<examples::behaviours::Behaviours> play;
    const std::vector<Entity> beetles = play.scene.entities("beetle");
    const auto hit = [&play](const Entity& beetle) {
        play.drag(beetle.position(), beetle.position(), 1);
        play.wait(40);
    };
    play.wait(360);
    EXPECT_LT(beetles[0].position().y, 112); // on its island

    for (const std::size_t index : {0U, 0U, 1U, 1U, 0U}) {
        hit(beetles[index]);
    }
    EXPECT_FALSE(beetles[0].alive());
    EXPECT_TRUE(beetles[1].alive());

    play.wait(120);
    EXPECT_EQ(play.scene.entities("beetle").size(), beetles.size());
}

TEST(Examples, CoinsFallDownADugShaftAndCratesAreSolid) {
    Play<examples::tiles::Tiles> play;
    const Rect shaft{{304, 200}, {336, 290}};
    const auto coins_in_shaft = [&] {
        return std::ranges::count_if(play.scene.entities("coin"),
                                     [&shaft](const Entity& coin) { return shaft.contains(coin.position()); });
    };
    play.wait(120);
    EXPECT_EQ(coins_in_shaft(), 0);

    play.drag({312, 184}, {312, 280}, 8);
    play.wait(180);
    EXPECT_GT(coins_in_shaft(), 2);

    play.drag({456, 72}, {488, 72});
    EXPECT_EQ(play.scene.tile_at("Ground", {472, 72}).kind, "crate");
    EXPECT_NEAR(play.scene.raycast({472, 30}, {472, 300})->point.y, 64, 1);
}

TEST(Examples, TheCutSceneWaitsForEachLineAndShowsTheMill) {
    Play<examples::cutscene::CutScene> play;
    play.wait(400);
    EXPECT_NEAR(play.pose().position.x, 920, 60);

    play.press("confirm");
    play.wait(10);
    play.press("confirm"); // which only hurries the line
    play.wait(240);
    EXPECT_NEAR(play.pose().position.x, 1300, 2);

    play.press("confirm");
    play.wait(240);
    EXPECT_NEAR(play.pose().position.x, 920, 60);
}

TEST(Examples, TheMenuTakesANameStartsTheGameAndPausesIt) {
    Play<examples::menus::Menus> play;
    play.press("down");
    play.press("confirm");
    play.wait(1, play.game.compose().type("m").event(InputEvent::Kind::enter));
    EXPECT_EQ(play.game.context().saved.get("pilot", ""), "Adam");

    play.wait(2);
    play.press("up");
    play.press("confirm");
    play.wait(90);
    ASSERT_NE(play.game.find<examples::menus::Flight>(), nullptr);
    play.press("pause");
    EXPECT_NE(play.game.find<PauseMenu>(), nullptr);
}

} // namespace
} // namespace hooke::test
