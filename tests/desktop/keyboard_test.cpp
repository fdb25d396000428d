#include "desktop/walker.hpp"

namespace hooke::test {
namespace {

// Under X11, SDL renames that key as the window opens.
TEST_F(WindowedTest, AKeysNamesMeanTheSameOnceTheWindowIsOpen) {
    ASSERT_NO_FATAL_FAILURE(open({"--set", "keys.right=Application", "--set", "keys.click=Menu"}));
    act("key Menu");
    EXPECT_TRUE(tells("steps", "1"));
    EXPECT_TRUE(tells("clicks", "1"));
}

TEST_F(WindowedTest, EveryNotchOfAFlickOfTheWheelCounts) {
    ASSERT_NO_FATAL_FAILURE(open({"--set", "keys.click=Wheel Up"}));
    act("key Right");
    ASSERT_TRUE(tells("steps", "1")); // before that, SDL drops a click that comes with the focus
    act("click --repeat 12 --delay 1 4");
    EXPECT_TRUE(tells("clicks", "12"));
}

TEST_F(WindowedTest, TextInputIsOff) {
    ASSERT_NO_FATAL_FAILURE(open({}));
    EXPECT_EQ(told("typing"), "0");
}

} // namespace
} // namespace hooke::test
