#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <hooke/core/schema.hpp>
#include <hooke/input/input.hpp>

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

using testing::HasSubstr;

TEST(Input, AnActionIsPressedThenHeldThenReleased) {
    Input input;
    std::string seen;
    for (const float value : {1.0F, 1.0F, 0.0F, 0.0F}) {
        input.feed(input.compose().hold("confirm", value));
        seen +=
            fmt::format("{:d}{:d}{:d} ", input.pressed("confirm"), input.held("confirm"), input.released("confirm"));
    }
    EXPECT_EQ(seen, "110 010 001 000 ");
}

TEST(Input, ATremblingStickIsOneStepInAMenu) {
    Input input;
    int steps = 0;
    for (const float tilt : {0.3F, 0.52F, 0.48F, 0.53F, 0.47F, 1.0F, 0.2F}) {
        input.feed(input.compose().tilt("move", {0.0F, -tilt}));
        steps += input.pressed("up") ? 1 : 0;
    }
    EXPECT_EQ(steps, 1);
}

TEST(Input, ADiagonalIsNoFasterThanAStraight) {
    Input input;
    input.feed(input.compose().hold("right").hold("up"));
    EXPECT_THAT(input.stick("move"), is_near({0.707F, -0.707F}));
    EXPECT_EQ(input.axis("left", "right"), 1.0F);
}

TEST(Input, AGameAddsItsOwnSticksAndPlayers) {
    Input input{Bindings{{.actions = {{.name = "gas"}, {.name = "brake"}},
                          .sticks = {{"drive", "left", "right", "gas", "brake"}},
                          .players = 2}}};
    input.feed(input.compose().player(1).hold("gas", 0.4F));
    EXPECT_THAT(input.stick("drive", 1), is_near({0.0F, -0.4F}));
    EXPECT_EQ(input.value("gas"), 0.0F);
}

TEST(Input, ThePointerIsRecordedOnlyOnceTheGameUsesIt) {
    Input input;
    input.feed(input.compose().point_at({10.13F, 20.0F}));
    EXPECT_EQ(input.frame_as_used(), InputFrame{});
    EXPECT_EQ(input.pointer(), Vec2(10.125F, 20.0F));
    EXPECT_EQ(input.frame_as_used().pointer, Vec2(10.125F, 20.0F));
}

TEST(Input, AnUnknownNameOrPlayerIsAnError) {
    const Input input;
    EXPECT_EQ(error_of([&] { input.pressed("confrim"); }), "unknown action \"confrim\"; did you mean \"confirm\"?");
    EXPECT_THAT(error_of([&] { input.stick("mov"); }), HasSubstr("did you mean \"move\"?"));
    EXPECT_THAT(error_of([&] { input.held("up", 1); }), HasSubstr("there is no player 1"));
}

TEST(Input, ATickAllocatesNothing) {
    Input input;
    EXPECT_EQ(allocations_in([&] {
                  input.feed(input.compose().hold("confirm").tilt("aim", {1, 0}));
                  EXPECT_TRUE(input.pressed("confirm") && input.stick("aim").x == 1.0F);
              }),
              0U);
}

TEST(Bindings, AreSettingsForEachPlayer) {
    Schema schema;
    schema.add(
        Bindings{{.actions = {{.name = "jump", .keys = "Space, Z"}, {.name = "up", .keys = "I"}}, .players = 2}});
    EXPECT_EQ(to_text(schema.defaults().at("keys.jump")), "Space, Z");
    EXPECT_EQ(to_text(schema.defaults().at("pad.jump")), "none");
    EXPECT_EQ(to_text(schema.defaults().at("keys.up")), "I");
    EXPECT_EQ(to_text(schema.defaults().at("keys_2.left")), "Left");
    EXPECT_FALSE(schema.has_section("keys_3"));
}

TEST(Bindings, AnUnknownKeyGetsASuggestion) {
    const Schema schema = Schema::of<Bindings>();
    const auto fault = [&](const char* name, const char* text) {
        return error_of([&] { schema.at(name).parse(text); });
    };
    EXPECT_EQ(fault("keys.up", "W, Spcae"), "unknown key \"Spcae\"; did you mean \"Space\"?");
    EXPECT_THAT(fault("pad.up", "dpad_upp"), HasSubstr("did you mean \"dpad_up\"?"));
    EXPECT_THAT(fault("keys.up", "W,"), HasSubstr("name is missing"));
}

TEST(Bindings, ABadDeclarationIsAnError) {
    const auto fault = [](const Controls& controls) { return error_of([&] { return Bindings{controls}; }); };
    EXPECT_THAT(fault({.actions = {{.name = "Big Jump"}}}), HasSubstr("lower-case"));
    EXPECT_THAT(fault({.actions = {{.name = "jump"}, {.name = "jump"}}}), HasSubstr("twice"));
    EXPECT_THAT(fault({.actions = {{.name = "jump", .keys = "Spce"}}}), HasSubstr("\"jump\": unknown key"));
    EXPECT_THAT(fault({.sticks = {{"look", "left", "rihgt", "up", "down"}}}), HasSubstr("unknown action"));
    EXPECT_THAT(fault({.players = 5}), HasSubstr("choose 1 to 4"));
}

} // namespace
} // namespace hooke::test
