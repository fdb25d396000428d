#include "render.hpp"
#include "support/aseprite.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/render/picture.hpp>

#include <algorithm>

namespace hooke::test {
namespace {

class RenderCommand : public testing::Test {
protected:
    void SetUp() override { save_png(Picture{{8, 8}, ink}, image); }

    static constexpr Color ink = Color::rgb(0x20C040);

    ScratchFolder folder;
    std::filesystem::path image = folder.path() / "tile.png";
    std::filesystem::path out = folder.path() / "out.png";
    std::filesystem::path level = folder.write("map.tmx", R"(
        <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" backgroundcolor="#ff0000">
         <tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="tile.png"/></tileset>
         <layer width="2" height="1"><data encoding="csv">1,0</data></layer>
         <objectgroup><object id="1" gid="1" x="8" y="8"/></objectgroup>
        </map>)");
};

TEST_F(RenderCommand, DrawsTheWholeMapWithItsObjects) {
    render_command({.level = level, .out = out});
    EXPECT_EQ(load_picture(out), Picture({16, 8}, ink));
}

TEST_F(RenderCommand, DrawsARegionWithoutObjectsOnAClearBackground) {
    render_command({.level = level, .out = out, .region = {7, 0, 2, 1}, .no_objects = true});
    EXPECT_THAT(load_picture(out).pixels(), testing::ElementsAre(ink, Color{0, 0, 0, 0}));
}

TEST_F(RenderCommand, DrawsAWorldOrOneRoomInItsOwnPixels) {
    std::filesystem::copy(level, folder.path() / "twin.tmx");
    const auto world =
        folder.write("all.world", R"({"maps": [{"fileName": "map.tmx", "x": -16}, {"fileName": "twin.tmx", "y": 8}]})");
    render_command({.level = world, .out = out, .no_objects = true});
    const Picture all = load_picture(out);
    ASSERT_EQ(all.size(), Int2(32, 16));
    EXPECT_EQ((all[{16, 8}]), ink);
    EXPECT_EQ((all[{16, 7}]), (Color{0, 0, 0, 0}));
    render_command({.level = world, .out = out, .region = {7, 0, 2, 1}, .no_objects = true, .room = "twin"});
    EXPECT_THAT(load_picture(out).pixels(), testing::ElementsAre(ink, Color{0, 0, 0, 0}));
}

TEST_F(RenderCommand, DrawsAnLdtkLevelsBackdropAndValuesWithinItsRectangle) {
    constexpr Color brick = Color::rgb(0x804030);
    constexpr Color night = Color::rgb(0x101040);
    Picture halves{{32, 16}, ink};
    std::fill_n(&halves[{0, 0}], 14, night);
    save_png(halves, folder.path() / "post.png");
    save_png(Picture{{64, 32}, ink}, folder.path() / "tiles.png");
    std::filesystem::copy(HOOKE_SOURCE_DIR "/tests/level/maps/keep.ldtk", folder.path());
    render_command({.level = folder.path() / "keep.ldtk", .out = out, .region = {-2, 0, 44, 32}, .room = "Attic"});
    const Picture attic = load_picture(out);
    EXPECT_EQ((attic[{1, 0}]), (Color{0, 0, 0, 0}));
    EXPECT_EQ((attic[{2, 1}]), night);
    EXPECT_EQ((attic[{21, 1}]), night); // pixel 13 of the image, less 4 that are cropped, at twice the size
    EXPECT_EQ((attic[{22, 1}]), ink);
    EXPECT_EQ((attic[{2, 2}]), ink);
    EXPECT_EQ((attic[{42, 0}]), (Color{0, 0, 0, 0}));
    EXPECT_EQ((attic[{2, 16}]), brick);
}

TEST_F(RenderCommand, FillsAnLdtkEntitysBoxAsItsModeSays) {
    Picture numbered{{5, 5}};
    for (int pixel = 0; pixel < 25; ++pixel) {
        numbered[{pixel % 5, pixel / 5}] = Color::rgb(static_cast<std::uint32_t>(pixel % 5 << 16 | pixel / 5 << 8));
    }
    save_png(numbered, image);
    // The image's columns that show along the third row, and its rows along the third column.
    const auto drawn = [&](std::string_view mode, Int2 box, std::string_view borders = "") {
        const auto project = folder.write("all.ldtk", fmt::format(R"({{"defs": {{"layers": [{{"uid": 1}}],
            "entities": [{{"uid": 2, "tileRenderMode": "{}", "nineSliceBorders": [{}]}}],
            "tilesets": [{{"uid": 3, "relPath": "tile.png", "pxWid": 5, "pxHei": 5, "tileGridSize": 1}}]}},
            "levels": [{{"identifier": "A", "iid": "a", "worldX": 0, "worldY": 0, "pxWid": 8, "pxHei": 8,
            "layerInstances": [
            {{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "layerDefUid": 1, "entityInstances": [
            {{"__identifier": "Door", "iid": "b", "defUid": 2, "px": [0, 0], "__pivot": [0, 0],
            "width": {}, "height": {}, "__tile": {{"tilesetUid": 3, "x": 1, "y": 1, "w": 4, "h": 4}}}}]}}]}}]}})",
                                                                  mode, borders, box.x, box.y));
        render_command({.level = project, .out = out});
        const Picture picture = load_picture(out);
        std::string columns;
        std::string rows;
        for (int step = 0; step < 8; ++step) {
            const Color across = picture[{step, 2}];
            const Color down = picture[{2, step}];
            columns += across.a == 0 ? "." : std::to_string(across.r);
            rows += down.a == 0 ? "." : std::to_string(down.g);
        }
        return columns + " " + rows;
    };
    EXPECT_EQ(drawn("Repeat", {7, 3}, "1, 1, 1, 1"), "1234123. 123.....");
    EXPECT_EQ(drawn("NineSlice", {7, 8}, "2, 1, 0, 1"), "1232324. 12343434");
    EXPECT_EQ(drawn("NineSlice", {3, 8}, "0, 2, 1, 2"), "134..... 12312314");
    EXPECT_EQ(drawn("NineSlice", {6, 4}, "0, 3, 0, 9"), "123234.. 1234....");
    EXPECT_EQ(drawn("FullSizeCropped", {8, 3}), "1234.... 123.....");
    EXPECT_EQ(drawn("FullSizeUncropped", {8, 3}), "1234.... 1234....");
    EXPECT_EQ(drawn("Stretch", {8, 4}), "11223344 1234....");
}

TEST_F(RenderCommand, DrawsOneFrameOfASprite) {
    const auto sprite = folder.write("hero.aseprite", ase::film({2, 1}, 3, {}));
    render_command({.level = sprite, .out = out, .frame = 2});
    EXPECT_THAT(load_picture(out).pixels(), testing::ElementsAre(Color{2, 255, 0}, Color{0, 0, 0, 0}));
    EXPECT_THAT(error_of([&] { render_command({.level = sprite, .out = out, .frame = 3}); }),
                testing::HasSubstr("give --frame from 0 to 2"));
    EXPECT_THAT(error_of([&] { render_command({.level = level, .out = out, .frame = 0}); }),
                testing::HasSubstr("it is no sprite"));
}

TEST_F(RenderCommand, NeverWritesOverTheLevelsOwnImage) {
    EXPECT_THAT(error_of([&] { render_command({.level = level, .out = image}); }), testing::HasSubstr("another name"));
    EXPECT_EQ(load_picture(image), Picture({8, 8}, ink));
}

} // namespace
} // namespace hooke::test
