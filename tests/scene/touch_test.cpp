#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct TouchTest : testing::Test, TestGame {
    Entity hero = scene.spawn({.kind = "hero", .sprite = "red.png", .velocity = {120, 0}, .body = Body::dynamic});

    Entity add_sensor(const std::string& kind, Vec2 position) {
        return scene.spawn(
            {.kind = kind, .sprite = "green.png", .position = position, .body = Body::fixed, .collision = {true}});
    }
};

TEST_F(TouchTest, PassingThroughEntersOnceAndLeavesOnce) {
    add_sensor("gate", {50, 0});
    std::string heard;
    scene.on_enter(hero, "gate", [&] { heard += "in "; });
    scene.on_leave(hero, "gate", [&] { heard += "out"; });
    tick(60);
    EXPECT_EQ(heard, "in out");
}

TEST(GroundWithAClass, IsTouchedByWhatRestsOnIt) {
    const auto object = [](std::string_view rest) {
        return fmt::format(R"(<objectgroup class="solid"><object id="1" type="lava" y="160" {}</objectgroup>)", rest);
    };
    for (const std::string& ground :
         {row_of_tiles(R"(class="solid")", 10, 2), row_of_tiles(R"(class="one_way")", 10, 2),
          object(R"(width="200" height="16"/>)"), object(R"(><polygon points="0,0 200,20 0,40"/></object>)"),
          object(R"(><polyline points="0,0 200,0"/></object>)")}) {
        for (const Shape& shape :
             {Shape::box({12, 12}), Shape::circle(6), Shape::polygon({{{-6, 6}, {0, -6}, {6, 6}}})}) {
            TestGame test;
            test.load(ground);
            test.scene.set_gravity({0, 900});
            const Entity hero = test.scene.spawn({.position = {100, 140}, .body = Body::dynamic, .shape = shape});
            std::string heard;
            test.scene.on_enter(hero, "lava", [&] { heard += "in "; });
            test.scene.on_leave(hero, "lava", [&] { heard += "out "; });
            test.tick(60);
            EXPECT_EQ(heard, "in ") << ground.substr(0, 90);
            EXPECT_TRUE(hero.on_ground());
        }
    }
}

TEST_F(TouchTest, ARuleSaysWhyItCannotHaveAnEntity) {
    const auto refusal = [&](const Entity& entity) { return error_of([&] { scene.on_enter(hero, entity, [] {}); }); };
    EXPECT_THAT(refusal({}), testing::HasSubstr("on_enter was given an empty Entity"));
    const Entity sword = scene.spawn({.kind = "sword"});
    EXPECT_THAT(refusal(sword), testing::HasSubstr(R"(of kind "sword" without a body)"));
    sword.destroy();
    tick();
    EXPECT_THAT(refusal(sword), testing::HasSubstr("has gone"));
}

TEST_F(TouchTest, TheNormalPointsFromSelfIntoOther) {
    scene.spawn({.kind = "wall", .sprite = "green.png", .position = {50, 0}, .body = Body::fixed});
    Touch from_hero;
    Touch from_wall;
    scene.on_enter("hero", "wall", [&](const Touch& touch) { from_hero = touch; });
    scene.on_enter("wall", "hero", [&](const Touch& touch) { from_wall = touch; });
    tick(30);
    EXPECT_EQ(from_hero.self, hero);
    EXPECT_THAT(from_hero.normal, is_near({1, 0}));
    EXPECT_THAT(from_wall.normal, is_near({-1, 0}));
    EXPECT_NEAR(from_hero.speed, 120, 1);
}

TEST_F(TouchTest, AnEntityDestroyedInAHandlerTouchesNothingMore) {
    add_sensor("mine", {50, -2});
    add_sensor("mine", {50, 2});
    int blasts = 0;
    scene.on_enter(hero, "mine", [&](const Entity& mine) {
        ++blasts;
        mine.destroy();
        hero.destroy();
    });
    tick(60);
    EXPECT_EQ(blasts, 1);
    EXPECT_EQ(scene.entities("mine").size(), 1U);
}

TEST_F(TouchTest, AHandlerMaySpawnAndAddRules) {
    add_sensor("gate", {30, 0});
    int prizes = 0;
    scene.on_enter(hero, "gate", [&] {
        for (int count = 0; count < 100; ++count) {
            scene.on_enter(hero, add_sensor("prize", {90, 0}), [&] { ++prizes; });
        }
    });
    tick(60);
    EXPECT_EQ(prizes, 100);
}

TEST_F(TouchTest, DestroyingOneEndsItsTouch) {
    const Entity plate = add_sensor("plate", {0, 0});
    int by_kind = 0;
    int by_handle = 0;
    scene.on_leave(plate, "hero", [&] { ++by_kind; });
    scene.on_leave(plate, hero, [&] { ++by_handle; });
    tick(2);
    hero.destroy();
    tick(2);
    EXPECT_EQ(by_kind, 1);
    EXPECT_EQ(by_handle, 1);
}

TEST_F(TouchTest, ARuleIsDroppedWithItsEntity) {
    const auto witness = std::make_shared<int>();
    scene.on_enter(hero, "gate", [witness] {});
    hero.destroy();
    tick(2);
    EXPECT_EQ(witness.use_count(), 1);
}

TEST_F(TouchTest, ARuleForAnEntityWithoutABodyIsRefused) {
    EXPECT_THAT(error_of([&] { scene.on_enter(scene.spawn({}), "gate", [] {}); }), testing::HasSubstr(".body"));
}

TEST_F(TouchTest, TheLevelsObjectsOfAKindBecomeSensorsUnlessSpawned) {
    load(R"(<objectgroup>
        <object id="1" name="first" type="coin" gid="1" x="40" y="8" width="16" height="16"/>
        <object id="2" name="second" type="coin" x="80" y="-8" width="16" height="16"/></objectgroup>)");
    std::vector<std::string> taken;
    scene.on_enter(hero, "coin", [&](const Entity& coin) { taken.push_back(coin.object().name); });
    scene.spawn_from(scene.level().object(2), {.body = Body::fixed, .collision = {.sensor = true}});
    tick(60);
    EXPECT_THAT(taken, testing::ElementsAre("first", "second"));
}

TEST_F(TouchTest, TheLevelsTilesOfAKindBecomeSensors) {
    load(row_of_tiles("", 4, 2));
    hero.set_velocity({20, 120});
    float burnt_at = 0;
    scene.on_enter(hero, "lava", [&] { burnt_at = hero.position().y; });
    tick(60);
    EXPECT_NEAR(burnt_at, 64 - 8, 4.1);
}

TEST_F(TouchTest, TheGroundIsOfKindSolid) {
    load(row_of_tiles(R"(class="solid")", 4, 1));
    hero.teleport({100, 0});
    scene.set_gravity({0, 900});
    int landings = 0;
    scene.on_enter(hero, "solid", [&] { ++landings; });
    tick(60);
    EXPECT_EQ(landings, 1);
    EXPECT_TRUE(hero.on_ground());
}

TEST_F(TouchTest, ACrushNamesWhatDidIt) {
    hero.set_velocity({});
    scene.spawn({.sprite = "green.png", .position = {20, 0}, .body = Body::fixed});
    const Entity ram = scene.spawn({.sprite = "green.png", .position = {-20, 0}, .body = Body::kinematic});
    std::vector<Entity> crushers;
    scene.on_crush("hero", [&](const Entity& other) { crushers.push_back(other); });
    scene.on_crush(ram, [] { ADD_FAILURE() << "the ram was crushed"; });
    scene.on_update = [&](float) { ram.move_to(ram.position() + Vec2{1, 0}); };
    tick(30);
    EXPECT_EQ(crushers, std::vector{ram});
    EXPECT_NEAR(hero.position().x, 4, 0.4F);
}

} // namespace
} // namespace hooke::test
