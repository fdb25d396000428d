#include "input/api/devices.hpp"
#include "support/allocations.hpp"

#include <hooke/input/input.hpp>

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace hooke::test {
namespace {

struct Keyboard : testing::Test {
    void key(SDL_Scancode code, bool down) {
        devices.handle({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code}}});
    }

    void tap(SDL_Scancode code) {
        key(code, true);
        key(code, false);
    }

    // A letter for each coming tick: P for pressed, H for held, R for released.
    std::string ticks(int count, std::string_view action = "jump", int player = 0) {
        std::string seen;
        for (int tick = 0; tick < count; ++tick) {
            input.feed(devices.sample());
            if (input.held(action, player)) {
                seen += input.pressed(action, player) ? 'P' : 'H';
            } else {
                seen += input.released(action, player) ? 'R' : '.';
            }
        }
        return seen;
    }

    Bindings bindings{{.actions = {{.name = "jump", .keys = "Space, z, mouse_right, WheelUp"}}, .players = 2}};
    Devices devices{bindings};
    Input input{bindings};
};

TEST_F(Keyboard, AKeyIsPressedOnceHoweverManyTicksAFrameHas) {
    key(SDL_SCANCODE_SPACE, true);
    EXPECT_EQ(ticks(3), "PHH");
    key(SDL_SCANCODE_SPACE, false);
    EXPECT_EQ(ticks(2), "R.");
}

TEST_F(Keyboard, ATapBetweenTicksIsNotLost) {
    tap(SDL_SCANCODE_Z);
    EXPECT_EQ(ticks(3), "PR.");
    tap(SDL_SCANCODE_Z);
    tap(SDL_SCANCODE_Z);
    EXPECT_EQ(ticks(5), "PRPR.");
}

TEST_F(Keyboard, LettingGoAndPressingAgainBetweenTicksIsANewPress) {
    key(SDL_SCANCODE_Z, true);
    ticks(1);
    key(SDL_SCANCODE_Z, false);
    key(SDL_SCANCODE_Z, true);
    EXPECT_EQ(ticks(3), "RPH");
}

TEST_F(Keyboard, AnActionIsHeldUntilItsLastKeyIsUp) {
    key(SDL_SCANCODE_Z, true);
    ticks(1);
    tap(SDL_SCANCODE_SPACE);
    EXPECT_EQ(ticks(2), "HH");
}

TEST_F(Keyboard, LosingTheFocusReleasesKeys) {
    key(SDL_SCANCODE_Z, true);
    ticks(1);
    devices.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    EXPECT_EQ(ticks(2), "R.");
}

TEST_F(Keyboard, MouseButtonsAndTheWheelAreBoundLikeKeys) {
    devices.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    EXPECT_EQ(ticks(3), "PR.");
    devices.handle({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    EXPECT_EQ(ticks(2), "PH");
}

TEST_F(Keyboard, EveryNotchOfTheWheelIsAPress) {
    for (const int notches : {1, 1, 1, 1, 5, 0, -2, 1}) {
        devices.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
    }
    tap(SDL_SCANCODE_Z); // this must not cut the queue short
    EXPECT_GE(std::ranges::count(ticks(30), 'P'), 10);
    devices.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = 4}});
    EXPECT_EQ(ticks(10), "PRPRPRPR..");
}

TEST_F(Keyboard, ANotchCountsWhileAKeyHoldsItsAction) {
    key(SDL_SCANCODE_Z, true);
    ticks(1);
    devices.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    EXPECT_EQ(ticks(3), "RPH");
}

TEST_F(Keyboard, TwoPlayersShareIt) {
    key(SDL_SCANCODE_LEFT, true);
    EXPECT_EQ(ticks(1, "left", 1), "P");
    EXPECT_FALSE(input.held("left", 0));
}

TEST_F(Keyboard, RebindingLetsGoOfTheOldKey) {
    key(SDL_SCANCODE_Z, true);
    ticks(1);
    devices.rebind(overridden(bindings, {{"keys.jump", "Shift"}}));
    EXPECT_EQ(ticks(2), "R.");
    key(SDL_SCANCODE_RSHIFT, true);
    EXPECT_EQ(ticks(1), "P");
}

TEST_F(Keyboard, EventsAndTicksAllocateNothing) {
    EXPECT_EQ(allocations_in([&] {
                  tap(SDL_SCANCODE_Z);
                  input.feed(devices.sample());
              }),
              0U);
}

TEST_F(Keyboard, TypingWorksNoActionsAndTheKeyThatEndsItIsNoPress) {
    using Kind = InputEvent::Kind;
    key(SDL_SCANCODE_Z, true);
    devices.capture(Capture::text);
    devices.handle({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_Z}}});
    devices.handle({.text = {.type = SDL_TEXTINPUT, .text = "z"}}); // held over from play
    key(SDL_SCANCODE_SPACE, true);
    devices.handle({.text = {.type = SDL_TEXTINPUT, .text = " "}});
    devices.handle({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.sym = SDLK_BACKSPACE}}});
    devices.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_RETURN, .sym = SDLK_RETURN}}});
    EXPECT_EQ(devices.sample(), (InputFrame{.events = {{Kind::text, " "}, {Kind::backspace}, {Kind::enter}}}));
    devices.capture(Capture::none);
    EXPECT_EQ(devices.sample(), InputFrame{});
}

TEST_F(Keyboard, AKeyThatIsAskedForGivesItsNameAndNoAction) {
    devices.capture(Capture::control);
    key(SDL_SCANCODE_SPACE, true);
    devices.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    EXPECT_EQ(devices.sample(),
              (InputFrame{.events = {{InputEvent::Kind::key, "Space"}, {InputEvent::Kind::key, "Wheel Up"}}}));
    devices.capture(Capture::menu);
    EXPECT_EQ(devices.sample(), InputFrame{});
}

TEST_F(Keyboard, InAMenuTheUsualKeysWorkWhateverIsBound) {
    devices.rebind(overridden(bindings, {{"keys.confirm", "none"}, {"keys.up", "Enter, Down"}, {"keys_2.down", "Q"}}));
    devices.capture(Capture::menu);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN);
    EXPECT_EQ(devices.sample(), static_cast<InputFrame>(input.compose().hold("confirm").hold("down")));
}

TEST_F(Keyboard, TheKeyThatClosesAMenuDoesNotOpenItAgain) {
    devices.rebind(overridden(bindings, {{"keys.pause", "Enter"}}));
    devices.capture(Capture::menu);
    key(SDL_SCANCODE_RETURN, true);
    EXPECT_EQ(ticks(1, "pause"), ".");
    devices.capture(Capture::none);
    EXPECT_EQ(ticks(2, "pause"), "..");
}

} // namespace
} // namespace hooke::test
