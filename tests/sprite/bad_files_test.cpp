#include "sprite_folder.hpp"

#include <hooke/core/random.hpp>

namespace hooke::test {
namespace {

using namespace ase;
using testing::AllOf;
using testing::HasSubstr;

using BadSprite = SpriteFolder;

std::string with_everything() {
    return file({.size = {4, 4}, .bits = 8, .flags = 3},
                {frame({palette({red, green, blue}), tileset({1, 2}, 2, u8({0, 0, 1, 2})), layer({.type = 1}),
                        layer({.depth = 1, .blend = 12}), layer({.type = 2}), tags({{"walk", 0, 1, 2, 3}}),
                        slice("body", {{0, {0, 0}, {2, 2}, Int2{1, 1}}}), cel({.layer = 1, .size = {2, 1}}, u8({1, 2})),
                        tilemap({.layer = 2}, {1 | swap_axes})}),
                 frame({linked_cel({.layer = 1}, 0)})});
}

TEST_F(BadSprite, AnotherKindOfFileIsNamed) {
    EXPECT_THAT(refusal(""), HasSubstr("hero.aseprite: byte 0: it is empty"));
    EXPECT_THAT(refusal("ASEF, a file of swatches", "swatches.ase"), HasSubstr("it is no Aseprite file"));
}

TEST_F(BadSprite, AFileThatIsCutOffAnywhereIsRefused) {
    const std::string whole = with_everything();
    ASSERT_EQ(load(whole).frames.size(), 2U);
    for (std::size_t length = 6; length < whole.size(); length += 13) {
        EXPECT_THAT(refusal(whole.substr(0, length)), HasSubstr("it is cut off")) << length;
    }
}

TEST_F(BadSprite, DamageIsPlacedByFrameAndByte) {
    const std::string first = frame({layer()});
    EXPECT_THAT(refusal(file({}, {first, frame({cel({.size = {2, 2}}, rgba({red}))})})),
                HasSubstr("hero.aseprite: timeline frame 2, byte 213: the pixels of a cel or a tileset are damaged"));
    EXPECT_THAT(refusal(file({}, {first, frame({linked_cel({}, 0)})})), HasSubstr("is linked to frame 1, where"));
    EXPECT_THAT(refusal(file({}, {first, frame({cel({.layer = 3}, "")})})), HasSubstr("on layer 4, and there are 1"));
    EXPECT_THAT(refusal(file({}, {frame({layer({.depth = 1})})})), HasSubstr("out of place"));
    EXPECT_THAT(refusal(file({.bits = 24}, {first})), HasSubstr("pixels of 24 bits"));
}

TEST_F(BadSprite, WhatCannotBeDrawnIsRefusedByName) {
    EXPECT_THAT(refusal(file({}, {frame({layer({.blend = 19})})})),
                HasSubstr(R"(the layer "ink" has the unknown blend mode 19)"));
    EXPECT_THAT(refusal(file({}, {frame({tileset({1, 1}, 1, "", 5), layer({.type = 2}), tilemap({}, {0})})})),
                HasSubstr(R"(the layer "ink" has its tiles in another file)"));
}

// None of these holds the pixels that it announces, so each is refused before any are unpacked.
TEST_F(BadSprite, LimitsAreCheckedFirst) {
    const auto past = [](const char* things) { return AllOf(HasSubstr("passes the limit of"), HasSubstr(things)); };
    EXPECT_THAT(refusal(file({.size = {8192, 8192}}, {"", ""})), past("pixels in all its frames"));
    EXPECT_THAT(refusal(file({}, std::vector<std::string>(10'001))), past("10000 frames"));
    EXPECT_THAT(refusal(file({}, {frame(std::vector(1001, layer()))})), past("1000 layers"));
    EXPECT_THAT(refusal(file({}, {frame({layer(), cel({.size = {65535, 65535}}, "")})})), past("in a cel"));
    EXPECT_THAT(refusal(file({}, {frame({tileset({65535, 65535}, 0xFFFFFFFF, "")})})), past("tilesets"));
    std::vector frames(5, frame({linked_cel({}, 0)}));
    frames.front() = frame({layer(), cel({.size = {8000, 8000}}, "")});
    EXPECT_THAT(refusal(file({}, frames)), past("to paint"));
}

TEST_F(BadSprite, AnyChangedByteGivesASpriteOrAMessageWithTheFile) {
    Random random{7};
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes = with_everything();
        const int place = 128 + random.below(static_cast<int>(bytes.size()) - 128);
        bytes[static_cast<std::size_t>(place)] = static_cast<char>(random.below(256));
        EXPECT_THAT(refusal(bytes), testing::AnyOf("nothing was thrown", HasSubstr("hero.aseprite: timeline frame ")));
    }
}

} // namespace
} // namespace hooke::test
