#include "render/api/sprites.hpp"
#include "render/art.hpp"
#include "support/matchers.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

class GraphicsCacheTest : public Drawing {
protected:
    void SetUp() override { save_png(quarters(4), image); }

    Color shown(const Sheet& sheet, int frame = 0) {
        return picture([&](Canvas& screen) { screen.sprite(*sheet, {.frame = frame}, {.origin = {}}); })[{0, 0}];
    }

    std::filesystem::path image = folder.path() / "héro.png";
    std::filesystem::path tileset = folder.write("hero.tsx", R"(
        <tileset name="hero" tilewidth="4" tileheight="4" tilecount="4" columns="2">
         <image source="héro.png" trans="0000ff" width="8" height="8"/>
         <tile id="1" type="run">
          <animation><frame tileid="3" duration="100"/><frame tileid="0" duration="200"/></animation>
         </tile>
         <tile id="2" type="fall"/>
        </tileset>)");
};

TEST_F(GraphicsCacheTest, APictureSurvivesBeingSavedAndLoaded) {
    const Picture art = painted({3, 2}, [](int x, int y) {
        return Color{9, 200, 31}.faded(static_cast<float>(x + y) / 3);
    });
    save_png(art, image);
    EXPECT_EQ(load_picture(image), art);
}

TEST_F(GraphicsCacheTest, LoadsEachFileOnce) { EXPECT_EQ(graphics.sheet(image), graphics.sheet(image)); }

TEST_F(GraphicsCacheTest, ATilesetGivesFramesAndAColourKey) {
    const Sheet sheet = graphics.sheet(tileset);
    EXPECT_EQ(sheet->size(), (Vec2{4, 4}));
    EXPECT_EQ(shown(sheet, 1), green);
    EXPECT_EQ(shown(sheet, 2), black);
    EXPECT_THAT(error_of([&] { shown(sheet, 4); }), HasSubstr("no frame 4"));
}

TEST_F(GraphicsCacheTest, AClipLoopsThroughItsFrames) {
    const Sheet sheet = graphics.sheet(tileset);
    const int run = sheet->clip("run");
    EXPECT_FLOAT_EQ(sheet->duration(run), 0.3F);
    for (const auto& [seconds, frame] : {std::pair{0.0, 3}, {0.09, 3}, {0.1, 0}, {0.29, 0}, {0.3, 3}, {3600.15, 0}}) {
        EXPECT_EQ(sheet->frame_at(run, seconds), frame) << seconds;
    }
    EXPECT_EQ(sheet->frame_at(sheet->clip("fall"), 5), 2);
}

TEST_F(GraphicsCacheTest, AnUnknownClipSuggestsTheNearest) {
    EXPECT_EQ(error_of([&] { graphics.sheet(tileset)->clip("rum"); }), R"(unknown clip "rum"; did you mean "run"?)");
}

TEST_F(GraphicsCacheTest, ASpriteCarriesOnWithItsClipAndCanPlayItOnce) {
    Sprites sprites;
    const SpriteId hero = sprites.add({.sheet = graphics.sheet(tileset)});
    sprites.play(hero, "run");
    sprites.begin_tick(0.15F);
    sprites.play(hero, "run", {.speed = 2});
    EXPECT_EQ(sprites.frame(hero), 0);
    sprites.begin_tick(0.1F);
    EXPECT_EQ(sprites.frame(hero), 3);

    sprites.play(hero, "run", {.once = true});
    sprites.begin_tick(0.25F);
    EXPECT_FALSE(sprites.finished(hero));
    sprites.begin_tick(0.1F);
    EXPECT_TRUE(sprites.finished(hero));
    EXPECT_EQ(sprites.frame(hero), 0);

    sprites.show_frame(hero, 1);
    EXPECT_EQ(sprites.frame(hero), 1);
}

TEST_F(GraphicsCacheTest, ReloadsAChangedImageInPlace) {
    const Sheet sheet = graphics.sheet(tileset);
    ASSERT_EQ(shown(sheet), red);
    EXPECT_THAT(graphics.files(), testing::UnorderedElementsAre(tileset, image));
    save_png(Picture{{8, 8}, green}, image);
    graphics.reload(image);
    EXPECT_EQ(shown(sheet), green);
}

TEST_F(GraphicsCacheTest, AHalfWrittenImageKeepsTheOldArt) {
    const Sheet sheet = graphics.sheet(image);
    write_file(image, read_file(image).substr(0, 50));
    EXPECT_THAT(error_of([&] { graphics.reload(image); }), HasSubstr("héro.png: it is damaged"));
    EXPECT_EQ(shown(sheet), red);
}

TEST_F(GraphicsCacheTest, AMissingOrEmptyImageIsAnErrorThatNamesIt) {
    EXPECT_THAT(error_of([&] { graphics.sheet(folder.path() / "lost.png"); }), HasSubstr("lost.png: cannot read it"));
    EXPECT_THAT(error_of([&] { graphics.sheet(folder.write("empty.png", "")); }), HasSubstr("it is empty"));
}

TEST_F(GraphicsCacheTest, AnAbsurdlyLargeImageIsRefusedByItsHeader) {
    using std::string_view_literals::operator""sv;
    for (const std::string_view header :
         {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x4E\x20"sv, "GIF89a\x30\x75\x20\x4E\0"sv,
          "BM............\x28\0\0\0\x30\x75\0\0\xE0\xB1\xFF\xFF"sv,
          "\xFF\xD8\xFF\xE0\0\4..\xFF\xC0\0\x11\x08\x4E\x20\x75\x30"sv}) {
        EXPECT_THAT(error_of([&] { load_picture(folder.write("vast", header)); }),
                    HasSubstr("30000 x 20000 pixels is past the limit"));
    }
}

} // namespace
} // namespace hooke::test
