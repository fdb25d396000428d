#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct Entry : testing::Test {
    using Kind = InputEvent::Kind;

    TextField::Event tick(const InputFrame& frame) {
        input.feed(frame);
        return field.update(input);
    }

    Input input;
    TextField field{"Zoë", 6};
};

TEST_F(Entry, EditingKeysMoveByWholeCharacters) {
    EXPECT_EQ(tick(input.compose().type("語").event(Kind::left).event(Kind::backspace)), TextField::Event::edited);
    EXPECT_EQ(field.text(), "Zo語");
    tick(input.compose().event(Kind::forward_delete).event(Kind::forward_delete).event(Kind::right).type("e"));
    tick(input.compose()
             .event(Kind::home)
             .event(Kind::backspace)
             .event(Kind::left)
             .type("🎮")
             .event(Kind::end)
             .type("!"));
    EXPECT_EQ(field.text(), "🎮Zoe!");
    EXPECT_EQ(tick(input.compose().event(Kind::left)), TextField::Event::none);
}

TEST_F(Entry, ItTakesOnlyPrintableTextUpToItsLength) {
    tick(input.compose().type("\n\t\xFF\xC0\x80\xED\xA0\x80\xE8\xAA").type("äöüß"));
    EXPECT_EQ(field.text(), "Zoëäöü");
}

TEST_F(Entry, ThePressThatOpensItDoesNotCloseItButAPadsNextOneDoes) {
    EXPECT_EQ(tick(input.compose().hold("confirm")), TextField::Event::none);
    tick({});
    EXPECT_EQ(input.next_capture(), Capture::text);
    EXPECT_EQ(tick(input.compose().hold("confirm")), TextField::Event::entered);
    EXPECT_EQ(input.next_capture(), Capture::none);
    EXPECT_EQ(tick(input.compose().event(Kind::escape)), TextField::Event::cancelled);
}

TEST_F(Entry, ItsCursorBlinksBetweenTheLetters) {
    field = TextField{"HH"};
    tick(input.compose().event(Kind::left));
    TestGame test;
    double seconds = 0.0;
    test.scene.on_draw_hud = [&](Canvas& screen) { field.draw(screen, {10, 10}, {.color = red, .scale = 2}, seconds); };
    EXPECT_EQ((test.picture()[{21, 11}]), red);
    EXPECT_EQ(extent_of(test.picture(), red), (Rect{{10, 10}, {32, 32}}));
    seconds = 0.7;
    EXPECT_NE((test.picture()[{21, 11}]), red);
}

// Keeps each name that is entered in the slot after the last.
struct Naming : Scene {
    using Scene::Scene;

    void update(float /*dt*/) override {
        if (field.update(input()) == TextField::Event::entered) {
            SaveSlot{saved(), static_cast<int>(saved().slots().size())}.set("name", field.text());
        }
    }

    TextField field;
};

TEST(EntryReplay, RepeatsWhatWasTypedAndTheSlotsThatThereWere) {
    using Kind = InputEvent::Kind;
    const ScratchFolder folder;
    SavedData before = SavedData::open(folder.path() / "saved.txt");
    SaveSlot{before, 0}.set("name", "Ada");
    before.save();
    Game game{{}, scene_factory<Naming>(), {.save_file = folder.path() / "saved.txt", .record = true}};
    for (int twice = 0; twice < 2; ++twice) {
        game.tick(game.compose().type("\"ë\\ @end=").event(Kind::backspace).hold("left"));
    }
    for (int tick = 0; tick < 70; ++tick) {
        game.tick(game.compose().hold("left"));
    }
    game.tick(game.compose().event(Kind::enter));

    Game again{{}, scene_factory<Naming>(), {.replay = Replay::parse(game.recording().to_text())}};
    while (again.running()) {
        again.tick();
    }
    EXPECT_EQ((SaveSlot{again.context().saved, 1}.get("name", "")), "\"ë\\ @end\"ë\\ @end");
    EXPECT_EQ(again.context().saved.to_text(), game.context().saved.to_text());
    EXPECT_THAT(error_of([] { Replay::parse("hooke-replay 2\n1 @text=Ada\nend\n"); }),
                testing::HasSubstr("replay:2: expected text in double quotes"));
}

TEST(EntryInAScene, LosesNothingAndKeepsTheKeysThroughAHitStop) {
    Game game{{}, scene_factory<Naming>()};
    game.tick();
    game.find<Naming>()->freeze(0.05F);
    for (const char* letter : {"a", "b", "c", "d", "e"}) {
        game.tick(game.compose().type(letter));
        EXPECT_EQ(game.context().input.next_capture(), Capture::text);
    }
    EXPECT_EQ(game.find<Naming>()->field.text(), "abcde");
}

TEST(TypewriterTest, WritesAtItsSpeedWhateverTheTickAndRestsAfterASentence) {
    for (const int rate : {10, 60, 1000}) {
        Typewriter line{"Né 3.5. Oui", {.speed = 20, .pause = 1}};
        const auto visible_after = [&](int tenths) {
            for (int tick = 0; tick < tenths * rate / 10; ++tick) {
                line.update(1.0F / static_cast<float>(rate));
            }
            return line.visible();
        };
        EXPECT_NEAR(static_cast<double>(visible_after(2)), 4.5, 0.5) << rate;
        EXPECT_EQ(visible_after(10), 7) << rate;
        EXPECT_FALSE(line.done());
        EXPECT_EQ(visible_after(4), 11) << rate;
        EXPECT_TRUE(line.done());
    }
}

TEST(TypewriterTest, TellsOfNewLettersAndCanBeHurried) {
    Typewriter line{"a bc", {.speed = 1}};
    EXPECT_TRUE(line.update(0.5F));
    EXPECT_FALSE(line.update(1.0F));
    line.finish();
    EXPECT_TRUE(line.done());
    EXPECT_FALSE(line.update(9.0F));
    EXPECT_THAT(error_of([] { return Typewriter{"a", {.speed = 0}}; }), testing::HasSubstr("speed above zero"));
}

} // namespace
} // namespace hooke::test
