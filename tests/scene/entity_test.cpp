#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct EntityTest : testing::Test, TestGame {};

TEST_F(EntityTest, ABodyCarriesItsEntity) {
    const Entity ball = scene.spawn({.sprite = "red.png", .velocity = {60, -30}, .body = Body::dynamic});
    tick(60);
    EXPECT_THAT(ball.position(), is_near({60, -30}));
}

TEST_F(EntityTest, ABodyThatIsOffSaysSoAndWaitsUnseen) {
    const Entity ball = scene.spawn({.sprite = "red.png", .velocity = {60, 0}, .body = Body::dynamic});
    EXPECT_TRUE(ball.body_enabled());
    ball.set_body_enabled(false);
    tick(30);
    EXPECT_FALSE(ball.body_enabled());
    EXPECT_TRUE(ball.shape_enabled());
    EXPECT_THAT(scene.overlapping(ball.bounds()), testing::IsEmpty());
    ball.set_body_enabled(true);
    tick(30);
    EXPECT_TRUE(ball.body_enabled());
    EXPECT_THAT(ball.position(), is_near({30, 0}));
}

TEST_F(EntityTest, TheGroundIsInTheDefaultGroup) {
    load(row_of_tiles(R"(class="solid")", 4, 1));
    EXPECT_TRUE(scene.raycast({100, 0}, {100, 200}, {.ignores = ~default_group}));
    EXPECT_FALSE(scene.raycast({100, 0}, {100, 200}, {.ignores = default_group}));
}

TEST_F(EntityTest, OneThatHasLongStoodStillFallsWhenItsGroundIsDestroyed) {
    scene.set_gravity({0, 900});
    for (const Shape& shape : {Shape::box({12, 12}), Shape::circle(6), Shape::capsule({8, 12})}) {
        for (const float height : {14.0F, 14.3F, 14.9F, 30.0F}) {
            const Entity block = scene.spawn({.sprite = "green.png", .body = Body::fixed});
            const Entity walker = scene.spawn({.position = {0, -height}, .body = Body::dynamic, .shape = shape});
            scene.on_update = [walker](float) { walker.walk(0); };
            tick(90);
            block.destroy();
            tick(20);
            EXPECT_GT(walker.position().y, 0) << height;
            walker.destroy();
        }
    }
}

TEST_F(EntityTest, TheDefaultShapeIsTheSpritesBoxAboutItsOrigin) {
    const Entity tall = scene.spawn({.sprite = "red.png",
                                     .position = {100, 100},
                                     .body = Body::fixed,
                                     .style = {.origin = {0.5F, 1}, .scale = {1, 2}}});
    EXPECT_THAT(tall.bounds().min, is_near({92, 68}, 0.5F));
    EXPECT_THAT(tall.bounds().max, is_near({108, 100}, 0.5F));
}

TEST_F(EntityTest, ADestroyedEntityCanBeUsedUntilTheTickEnds) {
    const Entity ghost = scene.spawn({.position = {3, 4}});
    ghost.destroy();
    EXPECT_FALSE(ghost.alive());
    EXPECT_EQ(ghost.position(), Vec2(3, 4));
    tick();
    EXPECT_THAT(error_of([&] { ghost.position(); }), HasSubstr("after it was destroyed"));
}

TEST_F(EntityTest, AStaleHandleNeverNamesANewEntity) {
    const Entity old = scene.spawn({});
    old.destroy();
    tick(3);
    const Entity young = scene.spawn({});
    old.destroy();
    EXPECT_FALSE(old.alive());
    EXPECT_TRUE(young.alive());
    EXPECT_NE(old, young);
}

TEST_F(EntityTest, AHandleOutlivesItsScene) {
    const Entity orphan = scene.spawn({});
    scene.scenes().pop();
    tick();
    EXPECT_FALSE(orphan.alive());
    EXPECT_THAT(error_of([&] { orphan.position(); }), HasSubstr("its scene ended"));
}

TEST_F(EntityTest, MisuseNamesTheMend) {
    EXPECT_THAT(error_of([] { Entity{}.position(); }), HasSubstr("spawn()"));
    EXPECT_THAT(error_of([&] { scene.spawn({}).set_velocity({1, 0}); }), HasSubstr("Body::dynamic"));
    EXPECT_THAT(error_of([&] { scene.spawn({.body = Body::dynamic}); }), HasSubstr(".shape"));
    EXPECT_THAT(error_of([&] { scene.spawn({.velocity = {1, 0}}); }), HasSubstr(".body"));
    EXPECT_THAT(error_of([&] { scene.spawn({.sprite = "absent.png"}); }), HasSubstr("absent.png"));
    EXPECT_THAT(error_of([&] { scene.level(); }), HasSubstr("load_level()"));
}

TEST_F(EntityTest, TeleportingStopsItAndCutsTheCamera) {
    const Entity hero = scene.spawn({.sprite = "red.png", .velocity = {200, 0}, .body = Body::dynamic});
    scene.camera().follow(hero);
    tick(30);
    hero.teleport({10'000, 500});
    tick();
    EXPECT_EQ(hero.velocity(), Vec2{});
    EXPECT_THAT(scene.camera().view(0).pose.position, is_near({10'000, 500}));
}

TEST_F(EntityTest, ACameraSeesTheVelocityOfOneWithoutABody) {
    const Entity cursor = scene.spawn({});
    scene.on_update = [&](float dt) { cursor.move_to(cursor.position() + Vec2{120, 0} * dt); };
    tick(2);
    EXPECT_THAT(cursor.camera_target()->velocity, is_near({120, 0}));
}

TEST_F(EntityTest, ARayFindsTheNearestEntityButTheOneThatLooks) {
    const Entity near = scene.spawn({.sprite = "red.png", .position = {50, 0}, .body = Body::fixed});
    const Entity far = scene.spawn({.sprite = "red.png", .position = {100, 0}, .body = Body::fixed});
    EXPECT_EQ(scene.raycast({0, 0}, {200, 0})->entity, near);
    EXPECT_EQ(scene.raycast({0, 0}, {200, 0}, {.except = near})->entity, far);
    EXPECT_THAT(scene.overlapping(Rect::around({100, 0}, {20, 20})), testing::ElementsAre(far));
}

TEST_F(EntityTest, DestroyingAllocatesNothing) {
    std::vector<Entity> coins(100);
    std::ranges::generate(coins, [&] { return scene.spawn({.sprite = "red.png", .body = Body::fixed}); });
    tick();
    const auto collect = [&] {
        std::ranges::for_each(coins, &Entity::destroy);
        tick(2);
    };
    EXPECT_EQ(allocations_in(collect), 0U);
}

TEST_F(EntityTest, ASteadyTickAllocatesNothing) {
    load(row_of_tiles(R"(class="solid")", 30, 1));
    scene.set_gravity({0, 900});
    const Entity hero = scene.spawn({.sprite = "red.png", .position = {100, 400}, .body = Body::dynamic});
    scene.camera().follow(hero);
    scene.timers().every(0.1F, [&] { scene.emit(hero.position(), {.sprite = "red.png"}); });
    scene.on_update = [&](float) { hero.walk(scene.settings<ViewSettings>().size().x / 10); };
    tick(120);
    EXPECT_EQ(allocations_in([&] { tick(120); }), 0U);
}

TEST_F(EntityTest, QueriesLookPastAnEntityThatWasJustDestroyed) {
    const Entity near = scene.spawn({.sprite = "red.png", .position = {50, 0}, .body = Body::fixed});
    const Entity far = scene.spawn({.sprite = "red.png", .position = {100, 0}, .body = Body::fixed});
    near.destroy();
    EXPECT_EQ(scene.raycast({0, 0}, {200, 0})->entity, far);
    EXPECT_THAT(scene.overlapping({{0, -10}, {200, 10}}), testing::ElementsAre(far));
}

TEST_F(EntityTest, ItKnowsWhatItStandsOnAndWhatIsInItsWay) {
    const Entity floor = scene.spawn({.position = {0, 16}, .body = Body::fixed, .shape = Shape::box({400, 16})});
    const Entity wall = scene.spawn({.sprite = "red.png", .position = {100, 0}, .body = Body::fixed});
    const Entity hero = scene.spawn({.sprite = "red.png", .body = Body::dynamic});
    scene.set_gravity({0, 900});
    tick(10);
    EXPECT_EQ(hero.ground()->entity, floor);
    EXPECT_EQ(hero.sweep(hero.position(), hero.position() + Vec2{200, 0})->entity, wall);
}

TEST_F(EntityTest, FollowingOneBeforeItIsSpawnedIsAnError) {
    EXPECT_THAT(error_of([&] {
                    scene.camera().follow(Entity{});
                    tick();
                }),
                HasSubstr("spawn()"));
}

TEST_F(EntityTest, ANanNamesItsLikelyCause) {
    const Entity hero = scene.spawn({.sprite = "red.png", .body = Body::dynamic});
    const Vec2 nowhere = glm::normalize(Vec2{});
    EXPECT_THAT(error_of([&] { hero.set_velocity(nowhere); }), HasSubstr("hooke::normalized"));
    EXPECT_THAT(error_of([&] { hero.turn_to(angle_of(nowhere)); }), HasSubstr("hooke::normalized"));
}

TEST(Burst, BorrowsANameButNotFromATemporary) {
    EXPECT_TRUE((std::is_convertible_v<const std::string&, decltype(Burst::sprite)>));
    EXPECT_FALSE((std::is_convertible_v<std::string, decltype(Burst::sprite)>));
}

} // namespace
} // namespace hooke::test
