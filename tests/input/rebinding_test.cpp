#include "input/control_names.hpp"
#include "support/matchers.hpp"

#include <hooke/core/random.hpp>
#include <hooke/core/schema.hpp>
#include <hooke/input/bindings.hpp>
#include <hooke/input/rebinding.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace hooke::test {
namespace {

struct Rebinding : testing::Test {
    Rebinding() {
        schema.add(Bindings{{.actions = {{.name = "jump", .keys = "Space, Z", .pad = "a", .keys_2 = "Shift"},
                                         {.name = "swim", .keys = "Space"},
                                         {.name = "dash", .keys = "X", .pad = "x"}},
                             .players = 2}});
        values = schema.defaults();
    }

    Overrides bind(std::string_view binding, std::string_view control) {
        Overrides changes = rebind(binding, control, rivals, values, schema.defaults());
        for (const auto& [name, value] : changes) {
            values[name] = value;
        }
        return changes;
    }

    Schema schema;
    Overrides values;
    std::vector<std::string> rivals{"keys.left", "keys.jump",   "keys.dash",   "keys.pause", "keys_2.jump",
                                    "keys.swim", "keys_2.dash", "keys_2.left", "pad.jump",   "pad.dash"};
};

TEST_F(Rebinding, AFreeKeyBecomesTheActionsOnlyOne) {
    EXPECT_EQ(bind("keys.jump", "j"), (Overrides{{"keys.jump", "J"}}));
}

TEST_F(Rebinding, AKeyIsTakenFromAnActionThatHasAnother) {
    EXPECT_EQ(bind("keys.dash", "Z"), (Overrides{{"keys.dash", "Z"}, {"keys.jump", "Space"}}));
    EXPECT_EQ(bind("keys.dash", "Left Shift"),
              (Overrides{{"keys.dash", "Left Shift"}, {"keys_2.jump", "Right Shift"}}));
}

TEST_F(Rebinding, AnActionsLastKeyIsSwappedEvenBetweenPlayers) {
    EXPECT_EQ(bind("keys.dash", "Left"), (Overrides{{"keys.dash", "Left"}, {"keys_2.left", "X"}}));
    EXPECT_EQ(bind("pad.dash", "a"), (Overrides{{"pad.dash", "a"}, {"pad.jump", "x"}}));
}

TEST_F(Rebinding, AnActionWithNothingToSwapCannotTakeAnothersLastKey) { EXPECT_TRUE(bind("keys_2.dash", "X").empty()); }

TEST_F(Rebinding, ActionsThatTheGameLetsShareAKeyStillMay) {
    bind("keys.jump", "J");
    EXPECT_EQ(bind("keys.swim", "J"), (Overrides{{"keys.swim", "J"}}));
}

TEST_F(Rebinding, PauseKeepsEscapeAndStart) {
    EXPECT_TRUE(bind("keys.jump", "Esc").empty());
    EXPECT_TRUE(bind("pad.jump", "start").empty());
    EXPECT_EQ(bind("keys.jump", "P").at("keys.pause"), SettingValue{"Esc"});
    EXPECT_EQ(bind("pad.pause", "back"), (Overrides{{"pad.pause", "back, start"}}));
}

TEST_F(Rebinding, NoRunOfChoicesLeavesAnActionWithNothingOrAKeyWithTwo) {
    rivals.resize(5);
    const std::vector<std::string> keys{"A", "X", "Z", "P", "Space", "Enter", "Escape", "Left Shift", "Mouse Left"};
    Random random{1};
    for (int round = 0; round < 200; ++round) {
        bind(rivals.at(static_cast<std::size_t>(random.below(5))), keys.at(static_cast<std::size_t>(random.below(9))));
        std::vector<std::size_t> used;
        for (const std::string& binding : rivals) {
            const auto bound = parse_keys(std::get<std::string>(values.at(binding)));
            ASSERT_FALSE(bound.empty()) << binding;
            ASSERT_EQ(std::ranges::find_first_of(used, bound), used.end()) << binding;
            used.insert(used.end(), bound.begin(), bound.end());
        }
        ASSERT_THAT(binding_label(values, "keys.pause"), testing::HasSubstr("Esc"));
    }
}

TEST(KeyNames, EachReadsBackAsItsKeyAlone) {
    for (std::size_t key = 0; key < key_count; ++key) {
        if (const std::string_view name = key_name(key); !name.empty()) {
            EXPECT_THAT(parse_keys(name), testing::ElementsAre(key)) << name;
        }
    }
    EXPECT_EQ(key_name(SDL_SCANCODE_COMMA), "Comma");
    EXPECT_EQ(key_name(SDL_SCANCODE_RETURN), "Enter");
    EXPECT_EQ(key_name(SDL_SCANCODE_LALT), "Left Alt");
}

TEST_F(Rebinding, ALabelIsForAPlayerToRead) {
    EXPECT_EQ(binding_label(values, "pad.left"), "L-stick left, D-pad left");
    EXPECT_EQ(binding_label(values, "keys.jump", 1), "Space");
    EXPECT_EQ(binding_label(values, "pad.jump"), "A");
    EXPECT_EQ(binding_label(values, "pad.swim"), "-");
    EXPECT_THAT(error_of([&] { binding_label(values, "jump"); }), testing::HasSubstr("no binding \"jump\""));
}

} // namespace
} // namespace hooke::test
