#include "render/api/graphics_cache.hpp"
#include "sprite_folder.hpp"

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The lamp's second frame is a blue pixel, trimmed and with an inner padding of 1.
class ExportedSheet : public SpriteFolder {
protected:
    ExportedSheet() { std::filesystem::copy(HOOKE_SOURCE_DIR "/tests/sprite/files", folder.path()); }

    // The lamp's JSON, with each piece of text replaced.
    std::string lamp(std::initializer_list<std::pair<std::string_view, std::string_view>> changes = {}) const {
        std::string json = read_file(folder.path() / "lamp.json");
        for (const auto& [before, after] : changes) {
            json.replace(json.find(before), before.size(), after);
        }
        return json;
    }

    void expect_the_lamp(std::string_view json) const {
        const SpriteFile sprite = load(json, "sheet.json");
        ASSERT_EQ(sprite.frames.size(), 2U);
        EXPECT_THAT(sprite.frames[0].picture.pixels(), ElementsAre(red, green));
        EXPECT_THAT(sprite.frames[1].picture.pixels(), ElementsAre(unpainted, blue));
        EXPECT_EQ(sprite.frames[1].milliseconds, 250);
        EXPECT_THAT(sprite.tags, ElementsAre(testing::FieldsAre("flicker", 0, 1, true, true, 3)));
        EXPECT_THAT(sprite.slices, ElementsAre(SpriteSlice{"wick", {{1, {{1, 0}, {2, 1}}, Vec2{1, 1}}}}));
    }
};

TEST_F(ExportedSheet, AHashKeepsItsOrderEvenIfKeysRepeat) {
    expect_the_lamp(lamp());
    expect_the_lamp(lamp({{"lamp 10", "lamp 9"}}));
}

TEST_F(ExportedSheet, AHashWhoseKeysWereSortedGoesByTheirNumbers) {
    EXPECT_EQ(load(lamp({{"lamp 9", "lamp 11"}}), "sheet.json").frames.at(0).milliseconds, 250);
    expect_the_lamp(lamp({{"lamp 9", "wick 11"}}));
}

TEST_F(ExportedSheet, AnArrayGivesTheSame) {
    expect_the_lamp(lamp({{R"("frames": {)", R"("frames": [)"},
                          {R"("lamp 9.aseprite":)", ""},
                          {R"("lamp 10.aseprite":)", ""},
                          {"},\n \"meta\"", "],\n \"meta\""}}));
}

TEST_F(ExportedSheet, AByteOrderMarkAndAPathOnTheArtistsMachineDoNoHarm) {
    expect_the_lamp("\xEF\xBB\xBF" + lamp({{"lamp.png", R"(C:\\art\\lamp.png)"}}));
    expect_the_lamp(lamp({{"lamp.png", "/home/art/lamp.png"}}));
}

TEST_F(ExportedSheet, AFaultIsNamedWithItsLine) {
    const auto fault = [&](std::string_view before, std::string_view after) {
        return refusal(lamp({{before, after}}), "sheet.json");
    };
    EXPECT_THAT(fault("250", "2.5"), HasSubstr(R"(sheet.json:16: "duration" must be a whole number from 1 to 65535)"));
    EXPECT_THAT(fault("false", "true"), HasSubstr("sheet.json:4: this frame is rotated"));
    EXPECT_THAT(fault(R"("x": 2)", R"("x": 4)"), HasSubstr("sheet.json:10: this frame is not within the image"));
    EXPECT_THAT(fault("sourceSize", "size"), HasSubstr(R"(sheet.json:2: "sourceSize" is missing)"));
    EXPECT_THAT(fault("lamp.png", "lamb.png"), testing::AllOf(HasSubstr("sheet.json:21: "), HasSubstr("lamb.png")));
    EXPECT_THAT(fault(R"("w": 5)", R"("w": 10)"), HasSubstr("so it is not this sheet's image"));
    EXPECT_THAT(fault(R"("to": 1)", R"("to": 2)"), HasSubstr(R"(sheet.json:26: the tag "flicker" ends on frame 2)"));
    EXPECT_THAT(fault("pingpong_reverse", "ping-pong"), HasSubstr(R"(did you mean "pingpong"?)"));
    EXPECT_THAT(fault("100", "100,"), HasSubstr("sheet.json:9: broken JSON"));
    EXPECT_THAT(refusal(lamp().substr(0, 90), "sheet.json"), HasSubstr("seems to be cut off"));
    EXPECT_THAT(refusal(std::string{"\xFF\xFE{\0}\0", 6}, "sheet.json"), HasSubstr("sheet.json: it is UTF-16"));
}

TEST_F(ExportedSheet, LimitsHold) {
    EXPECT_THAT(refusal(std::string(100'000, '['), "sheet.json"), HasSubstr("nested 32 deep"));
    EXPECT_THAT(refusal(lamp({{R"({ "w": 2, "h": 1 })", R"({ "w": 65535, "h": 65535 })"}}), "sheet.json"),
                HasSubstr("pixels in all its frames"));
}

TEST_F(ExportedSheet, TheCacheTellsItFromATilesetAndWatchesItsImage) {
    GraphicsCache graphics;
    EXPECT_EQ(graphics.sheet(folder.path() / "lamp.json")->frame_count(), 2);
    EXPECT_THAT(graphics.files(), ElementsAre(folder.path() / "lamp.json", folder.path() / "lamp.png"));
    const auto tileset = folder.write("tiles.json", R"({"image": "lamp.png", "tilewidth": 1, "tileheight": 1,
                                                        "type": "tileset"})");
    EXPECT_EQ(graphics.sheet(tileset)->frame_count(), 15);
}

} // namespace
} // namespace hooke::test
