#include "fixtures.hpp"

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Collision sensing{.sensor = true};

TEST_F(Physics, ALandingGivesTagsNormalAndClosingSpeed) {
    add_ground();
    const BodyId box = add_walker({30, -10});
    world.set_gravity_scale(box, 0);
    world.set_velocity(box, {0, 240});
    const auto contacts = run(10);
    ASSERT_THAT(contacts, ElementsAre(begins()));
    EXPECT_EQ(contacts[0].first_tag, 1);
    EXPECT_EQ(contacts[0].second, box);
    EXPECT_FALSE(contacts[0].sensor);
    EXPECT_THAT(contacts[0].normal, is_near({0, -1}));
    EXPECT_THAT(contacts[0].point, is_near({30, 0}, 0.5F));
    EXPECT_NEAR(contacts[0].speed, 240, 0.1F);
}

TEST_F(Physics, CrossingManyEdgesAndFallingAsleepIsOneContact) {
    const BodyId ground = add_ground({{-50, 0}, {20, 0}, {40, 0}, {72, -16}, {90, -16}, {106, 0}, {400, 0}});
    const BodyId box = add_walker({});
    EXPECT_THAT(run(90, [&] { world.walk(box, 120); }), ElementsAre(begins()));
    world.set_velocity(box, {});
    EXPECT_THAT(run(120), IsEmpty());
    EXPECT_TRUE(world.touching(box, ground));
}

TEST_F(Physics, DestroyingABodyEndsItsContactsInTheNextStep) {
    add_ground();
    const BodyId box = add_walker({});
    run(60);
    world.destroy(box);
    const auto contacts = run(1);
    ASSERT_THAT(contacts, ElementsAre(ends()));
    EXPECT_EQ(contacts[0].second_tag, 2);
}

TEST_F(TopDown, ASensorAndAnyMoverNoticeEachOther) {
    for (const Body mover : {Body::kinematic, Body::dynamic}) {
        for (const Body other : {Body::fixed, Body::kinematic, Body::dynamic}) {
            for (const int sensors : {1, 2, 3}) {
                world = World{};
                world.create({.type = other,
                              .shape = Shape::box({16, 16}),
                              .position = {50, 0},
                              .collision = {.sensor = (sensors & 1) != 0}});
                const BodyId body = world.create({.type = mover,
                                                  .shape = Shape::circle(4),
                                                  .velocity = {100, 0},
                                                  .collision = {.sensor = (sensors & 2) != 0}});
                EXPECT_THAT(run(60), ElementsAre(begins(), ends()));
                EXPECT_THAT(world.position(body), is_near({100, 0}));
            }
        }
    }
}

TEST_F(TopDown, AConcaveSensorNoticesWhatIsWhollyInsideButNotWhatIsInItsNotch) {
    const Outline cup{.points = {{0, 0}, {0, 300}, {300, 300}, {300, 0}, {200, 0}, {200, 200}, {100, 200}, {100, 0}}};
    const BodyId area = world.create({.shape = Shape::polygon(cup), .collision = sensing});
    const BodyId box = add_walker({50, 100});
    EXPECT_THAT(run(60), ElementsAre(begins()));
    EXPECT_TRUE(world.touching(area, box));
    world.teleport(box, {150, 100}, 0);
    EXPECT_THAT(run(1), ElementsAre(ends()));
}

TEST_F(TopDown, AHoleInASensorIsOutsideIt) {
    Outline hole = Outline::box({{100, 100}, {200, 200}});
    std::ranges::reverse(hole.points);
    world.create({.shape = Shape::terrain({Outline::box({{0, 0}, {300, 300}}), hole}), .collision = sensing});
    const BodyId box = add_walker({150, 150});
    EXPECT_THAT(run(1), IsEmpty());
    world.teleport(box, {50, 150}, 0);
    EXPECT_THAT(run(1), ElementsAre(begins()));
}

TEST_F(TopDown, AFastBodyDoesNotSkipAThinSensor) {
    world.create({.shape = Shape::polygon({.points = {{75, -50}, {75, 50}}, .closed = false}), .collision = sensing});
    world.create({.type = Body::dynamic, .shape = Shape::circle(2), .velocity = {3000, 0}});
    EXPECT_THAT(run(5), ElementsAre(begins(), ends()));
}

TEST_F(TopDown, ATeleportCrossesNoSensorOnTheWay) {
    world.create({.shape = Shape::box({4, 100}), .position = {20, 0}, .collision = sensing});
    const BodyId box = add_walker({});
    run(1);
    world.teleport(box, {40, 0}, 0);
    EXPECT_THAT(run(2), IsEmpty());
}

TEST_F(Physics, StandingOnTheGroundAboveASensorDoesNotTouchIt) {
    add_ground();
    const BodyId buried = world.create({.shape = Shape::box({50, 16}, {0, 8}), .collision = sensing});
    const BodyId box = add_walker({0, -1});
    run(60);
    EXPECT_FALSE(world.touching(box, buried));
}

TEST_F(TopDown, BodiesGoThroughGroupsThatTheyIgnoreOrPassAndReportOnlyTheLatter) {
    constexpr Groups ghosts = 2;
    world.create({.shape = Shape::box({16, 100}), .position = {50, 0}, .collision = {.groups = ghosts}});
    const BodyId ignoring = add_walker({0, -20}, {.ignores = ghosts});
    const BodyId passing = add_walker({0, 20}, {.passes = ghosts});
    world.set_velocity(ignoring, {100, 0});
    world.set_velocity(passing, {100, 0});
    const auto contacts = run(60);
    ASSERT_THAT(contacts, ElementsAre(begins(), ends()));
    EXPECT_TRUE(contacts[0].sensor);
    EXPECT_EQ(contacts[0].second, passing);
    EXPECT_NEAR(world.position(ignoring).x, 100, 0.01F);
    EXPECT_NEAR(world.position(passing).x, 100, 0.01F);
}

TEST_F(TopDown, ContactsOfOneStepComeInTheOrderThatTheBodiesWereMade) {
    add_walker({});
    for (const std::uint64_t tag : {10U, 11U, 12U}) {
        world.create({.shape = Shape::circle(static_cast<float>(tag)), .collision = sensing, .tag = tag});
    }
    const auto tagged = [](int tag) { return testing::Field(&Contact::second_tag, tag); };
    EXPECT_THAT(run(1), ElementsAre(tagged(10), tagged(11), tagged(12)));
}

TEST_F(TopDown, AFastSensorDoesNotSkipAThinBody) {
    world.create({.shape = Shape::box({1, 100}), .position = {130, 0}});
    world.create(
        {.type = Body::kinematic, .shape = Shape::circle(1), .velocity = {6000, 0}, .collision = {.sensor = true}});
    EXPECT_THAT(run(5), testing::ElementsAre(begins(), ends()));
}

} // namespace
} // namespace hooke::test
