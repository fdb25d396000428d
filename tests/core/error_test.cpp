#include <hooke/core/error.hpp>

#include <gtest/gtest.h>

#include <vector>

namespace hooke::test {
namespace {

TEST(Suggest, ALetterAddedDroppedReplacedOrSwappedIsOneSlip) {
    const std::vector<std::string> known{"bomb", "fire"};
    for (const char* typed : {"firre", "fir", "fore", "fier", "ifre", "FIRE"}) {
        EXPECT_EQ(suggest(typed, known), R"(did you mean "fire"?)") << typed;
    }
}

TEST(Suggest, ANameLikeNoneGetsTheList) {
    const std::vector<std::string> known{"bomb", "fire"};
    for (const char* typed : {"", "erif", "jump"}) {
        EXPECT_EQ(suggest(typed, known), R"(choose from "bomb", "fire")") << typed;
    }
}

} // namespace
} // namespace hooke::test
