#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <hooke/core/schema.hpp>

#include <array>

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct Boat {
    enum class Rig { sloop, ketch };
    static constexpr std::array<std::string_view, 2> rigs{"sloop", "ketch"};
    static constexpr std::array<std::string_view, 1> automatic{"auto"};

    float speed = 4;
    int crew = 2;
    bool moored = false;
    Rig rig = Rig::sloop;
    std::optional<float> trim;

    void declare(Fields& fields) {
        fields.add("boat.speed", speed, {0.1F, 20, "knots"}, "Top speed.");
        fields.add("boat.crew", crew, {1, 9}, "Hands aboard.");
        fields.add("boat.moored", moored, "Stays put.");
        fields.add("boat.rig", rig, rigs, "The sail plan.");
        fields.add("sail.trim", trim, {0, 90, "degrees"}, automatic, "The boom's angle.");
    }
};

std::string refusal(std::string_view name, std::string_view text) {
    return error_of([&] { Schema::of<Boat>().at(name).parse(text); });
}

TEST(Settings, OverridesChangeOnlyWhatTheyName) {
    const Boat boat = overridden(Boat{}, {{"boat.rig", "ketch"}, {"sail.trim", 30.0F}, {"other.key", true}});
    EXPECT_EQ(boat.rig, Boat::Rig::ketch);
    EXPECT_EQ(boat.trim, 30.0F);
    EXPECT_EQ(boat.speed, 4);
}

TEST(Settings, AWordEmptiesItsNumber) {
    EXPECT_EQ(overridden(Boat{.trim = 5.0F}, {{"sail.trim", "Auto"}}).trim, std::nullopt);
}

TEST(Settings, AnOverrideOfTheWrongKindIsRefused) {
    EXPECT_THAT(error_of([] { overridden(Boat{}, {{"boat.speed", true}}); }), HasSubstr("not a number"));
}

TEST(Settings, OverridingAllocatesNothing) {
    const Overrides overrides{{"boat.speed", 9.0F}, {"boat.rig", "ketch"}};
    EXPECT_EQ(allocations_in([&] { overridden(Boat{}, overrides); }), 0U);
}

TEST(Settings, TheEndsOfARangeAreInside) {
    EXPECT_EQ(Schema::of<Boat>().at("boat.speed").parse("0.1"), SettingValue{0.1F});
}

TEST(Settings, ABadValueNamesItsCause) {
    EXPECT_THAT(refusal("boat.speed", "4,5"), HasSubstr("decimal point"));
    EXPECT_THAT(refusal("boat.speed", "4 kn"), HasSubstr("no unit"));
    EXPECT_THAT(refusal("boat.speed", "nan"), HasSubstr("not a number"));
    EXPECT_THAT(refusal("boat.speed", "21"), HasSubstr("from 0.1 to 20"));
    EXPECT_THAT(refusal("boat.crew", "2.5"), HasSubstr("whole number"));
    EXPECT_THAT(refusal("boat.moored", "maybe"), HasSubstr("true or false"));
    EXPECT_THAT(refusal("boat.rig", "slop"), HasSubstr("did you mean \"sloop\"?"));
}

TEST(Settings, AnUnknownNameGetsASuggestion) {
    EXPECT_EQ(refusal("boat.sped", "1"), "unknown key \"sped\" in [boat]; did you mean \"speed\"?");
    EXPECT_THAT(refusal("trim", "1"), HasSubstr("did you mean \"sail.trim\"?"));
    EXPECT_THAT(refusal("boat.trim", "1"), HasSubstr("belongs in [sail]"));
    EXPECT_THAT(refusal("baot.speed", "1"), HasSubstr("did you mean \"boat.speed\"?"));
}

TEST(Settings, AFieldSetInCodeIsValidatedToo) {
    EXPECT_THAT(error_of([] { validate(Boat{.speed = -1}); }), HasSubstr("boat.speed is -1"));
}

TEST(Settings, ANameCannotBeDeclaredTwice) {
    EXPECT_THAT(error_of([] { Schema::of<Boat, Boat>(); }), HasSubstr("declared twice"));
}

} // namespace
} // namespace hooke::test
