#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <string>

namespace hooke::test {
namespace {

// Its clips `swing` and `rest` have three frames and one, each of 0.1 s.
struct ClipEventTest : testing::Test, TestGame {
    Entity actor;
    std::string log;

    void SetUp() override {
        assets.write("actor.tsx", R"(<tileset tilewidth="16" tileheight="16">
            <tile id="0" type="swing"><image source="red.png"/><animation><frame tileid="0" duration="100"/>
              <frame tileid="1" duration="100"/><frame tileid="0" duration="100"/></animation></tile>
            <tile id="1" type="rest"><image source="green.png"/>
              <animation><frame tileid="1" duration="100"/></animation></tile></tileset>)");
        actor = scene.spawn({.sprite = "actor.tsx", .clip = "rest"});
        for (const int frame : {2, 1, 0}) {
            scene.on_frame(actor, "swing", frame, [this, frame] { log += std::to_string(frame); });
        }
        scene.on_clip_end(actor, "swing", [this] { log += '|'; });
    }
};

TEST_F(ClipEventTest, AClipPlayedOnceTellsEachFrameAndItsEndOnce) {
    tick(20);
    actor.play("swing", {.once = true});
    tick(17);
    EXPECT_EQ(log, "012");
    tick(60);
    EXPECT_EQ(log, "012|");
}

TEST_F(ClipEventTest, TheFirstFrameIsToldInTheTickThatStartsIt) {
    scene.on_update = [&](float) { actor.play("swing"); };
    tick();
    EXPECT_EQ(log, "0");
}

TEST_F(ClipEventTest, AFastLoopMissesNoneAndKeepsTheirOrder) {
    actor.play("swing", {.speed = 24});
    tick();
    EXPECT_EQ(log, "012|01");
}

TEST_F(ClipEventTest, AHandlerMayGoOnToAnotherClipOrDestroyTheEntity) {
    actor.play("swing");
    scene.on_clip_end(actor, "swing", [&] { actor.play("rest"); });
    scene.on_clip_end(actor, "rest", [&] { actor.destroy(); });
    scene.on_frame(actor, "rest", 0, [&] { log += 'r'; });
    tick(60);
    EXPECT_EQ(log, "012|r");
    EXPECT_FALSE(actor.alive());
}

TEST_F(ClipEventTest, AHandlerThatGivesAnotherEntityARuleCostsAThirdNoEvent) {
    const Entity second = scene.spawn({.sprite = "actor.tsx", .clip = "rest"});
    const Entity third = scene.spawn({.sprite = "actor.tsx", .clip = "swing"});
    scene.on_frame(actor, "swing", 1, [&] { scene.on_clip_end(second, "swing", [] {}); });
    scene.on_frame(third, "swing", 1, [&] { log += 't'; });
    scene.on_update = [&](float) { third.play(log.find('1') == std::string::npos ? "swing" : "rest"); };
    actor.play("swing");
    tick(10);
    EXPECT_EQ(log, "01t");
}

TEST_F(ClipEventTest, AClipOrAFrameThatIsNotThereIsRefused) {
    EXPECT_THAT(error_of([&] { scene.on_frame(actor, "swing", 3, [] {}); }), testing::HasSubstr("0 to 2"));
    EXPECT_THAT(error_of([&] { scene.on_clip_end(actor, "swign", [] {}); }), testing::HasSubstr("swing"));
    EXPECT_THROW(scene.on_clip_end(Entity{}, "swing", [] {}), Error);
}

} // namespace
} // namespace hooke::test
