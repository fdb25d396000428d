#include "input/devices.hpp"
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

    SDL_Joystick* plug_in() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    SDL_CONTROLLER_BUTTON_MAX, 0);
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

    void press_a(SDL_Joystick* pad) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        tick();
    }

    void move(SDL_Joystick* pad, SDL_GameControllerAxis axis, float travel) {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
        tick();
    }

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

} // namespace
} // namespace hooke::test
