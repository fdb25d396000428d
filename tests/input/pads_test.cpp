#include "input/api/devices.hpp"
#include "support/matchers.hpp"

#include <hooke/input/input.hpp>

#include <SDL.h>
#include <gtest/gtest.h>

namespace hooke::test {
namespace {

// A game with SDL's virtual pads.
class PadGame {
public:
    explicit PadGame(int players)
        : input{Bindings{{.actions = {{.name = "gas", .pad = "right_trigger"}}, .players = players}}} {}

    /// The heavy motor's speed goes to the int at `motor`.
    SDL_Joystick* plug_in(void* motor = nullptr) {
        const auto rumble = [](void* speed, Uint16 heavy, Uint16 /*light*/) {
            *static_cast<int*>(speed) = heavy;
            return 0;
        };
        const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .userdata = motor,
                                          .Rumble = motor ? +rumble : nullptr};
        const int index = SDL_JoystickAttachVirtualEx(&pad);
        tick();
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    }

    void pull_out(SDL_Joystick* pad) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        tick();
    }

    void press_a(SDL_Joystick* pad, Uint8 down = 1) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, down);
        tick();
    }

    void move(SDL_Joystick* pad, SDL_GameControllerAxis axis, float travel) {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
        tick();
    }

    Devices& devices() { return devices_; }

    Input input;

private:
    static const Bindings& without_real_pads(const Bindings& bindings) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
        return bindings;
    }

    void tick() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            devices_.handle(event);
        }
        input.feed(devices_.sample());
    }

    Devices devices_{without_real_pads(input.bindings())};
};

TEST(Pads, AnyPadDrivesAOnePlayerGame) {
    PadGame game{1};
    game.plug_in();
    game.press_a(game.plug_in());
    EXPECT_TRUE(game.input.pressed("confirm"));
}

TEST(Pads, EachIsItsOwnPlayerInOrderOfPluggingIn) {
    PadGame game{2};
    game.plug_in();
    game.press_a(game.plug_in());
    EXPECT_FALSE(game.input.held("confirm", 0));
    EXPECT_TRUE(game.input.held("confirm", 1));
}

TEST(Pads, PullingOneOutReleasesItAndFreesOnlyItsSeat) {
    PadGame game{2};
    SDL_Joystick* first = game.plug_in();
    game.press_a(game.plug_in());
    game.press_a(first);
    game.pull_out(first);
    EXPECT_TRUE(game.input.released("confirm", 0));
    EXPECT_TRUE(game.input.held("confirm", 1));
    game.press_a(game.plug_in());
    EXPECT_TRUE(game.input.pressed("confirm", 0));
}

TEST(Pads, TheDeadZoneIsRoundAndBendsNoDirection) {
    PadGame game{1};
    SDL_Joystick* pad = game.plug_in();
    game.move(pad, SDL_CONTROLLER_AXIS_RIGHTY, -0.15F);
    EXPECT_EQ(game.input.stick("aim"), Vec2{});
    game.move(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.6F);
    const Vec2 raw{0.6F, -0.15F};
    EXPECT_THAT(game.input.stick("aim"), is_near(glm::normalize(raw) * (glm::length(raw) - 0.2F) / 0.8F, 0.003F));
    EXPECT_EQ(game.input.stick("move"), Vec2{});
}

TEST(Pads, ATriggerGivesTheValuesBetween) {
    PadGame game{1};
    SDL_Joystick* pad = game.plug_in();
    game.move(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1.0F);
    EXPECT_EQ(game.input.value("gas"), 1.0F);
    game.move(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.04F); // a raw trigger runs from -1 to 1
    EXPECT_NEAR(game.input.value("gas"), 0.5F, 0.005F);
}

TEST(Pads, RumbleReachesItsPlayersPadAtTheStrengthThatTheyChose) {
    int first = 0;
    int second = 0;
    PadGame game{2};
    game.plug_in(&first);
    game.plug_in(&second);
    game.devices().rebind(overridden(game.input.bindings(), {{"input.rumble", 0.5F}}));
    Rumble rumble{2};
    rumble.play({.strength = 1, .player = 1});
    game.devices().rumble(rumble);
    EXPECT_EQ(first, 0);
    EXPECT_EQ(second, 0xFFFF / 2);
    rumble.stop();
    game.devices().rumble(rumble);
    EXPECT_EQ(second, 0);
}

TEST(Pads, AButtonThatIsAskedForIsANewPressAndWorksNothingUntilTheNext) {
    PadGame game{1};
    SDL_Joystick* pad = game.plug_in();
    game.press_a(pad);
    game.devices().capture(Capture::control);
    game.move(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.25F);
    EXPECT_TRUE(game.input.events().empty());
    game.press_a(pad, 0);
    game.press_a(pad);
    ASSERT_EQ(game.input.events().size(), 1);
    EXPECT_EQ(game.input.events()[0], (InputEvent{InputEvent::Kind::pad, "a"}));

    game.devices().capture(Capture::menu);
    game.move(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.0F);
    EXPECT_FALSE(game.input.held("confirm"));
    game.press_a(pad, 0);
    game.press_a(pad);
    EXPECT_TRUE(game.input.pressed("confirm"));
}

TEST(Pads, InAMenuAConfirmsUnlessTheGameHasSwappedItWithB) {
    PadGame game{1};
    SDL_Joystick* pad = game.plug_in();
    game.devices().capture(Capture::menu);
    game.devices().rebind(overridden(game.input.bindings(), {{"pad.confirm", "none"}, {"pad.down", "a"}}));
    game.press_a(pad);
    EXPECT_TRUE(game.input.held("confirm") && !game.input.held("down"));
    game.devices().rebind(overridden(game.input.bindings(), {{"pad.confirm", "b"}, {"pad.back", "a"}}));
    game.press_a(pad);
    EXPECT_TRUE(game.input.held("back") && !game.input.held("confirm"));
}

} // namespace
} // namespace hooke::test
