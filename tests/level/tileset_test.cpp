#include "map_folder.hpp"

#include <hooke/level/tileset.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

TEST(Tileset, GivesClassesAndAnimationsInSeconds) {
    const Tileset tileset = load_tileset(fixture("tiles.tsx"));
    const Tile& tile = tileset.tiles.at(5);
    EXPECT_EQ(tile.kind, "coin");
    EXPECT_EQ(tile.corner, Int2(16, 16));
    EXPECT_THAT(tile.frames, testing::ElementsAre(testing::FieldsAre(0U, 0.1F), testing::FieldsAre(5U, 0.25F)));
    EXPECT_EQ(tileset.images.at(0).color_key, Color::rgb(0xff00ff));
}

TEST(Tileset, CountsColumnsWithMarginAndSpacing) {
    const Tileset tileset = load_tileset(MapFolder{}.write(
        "spaced.tsx",
        R"(<tileset tilewidth="14" tileheight="14" margin="2" spacing="2"><image source="tiles.png"/></tileset>)"));
    ASSERT_EQ(tileset.tiles.size(), 8U);
    EXPECT_EQ(tileset.tiles[7].corner, Int2(50, 18));
}

TEST(Tileset, GoesByTheImageWhenItsStatedSizeIsStale) {
    const Tileset tileset = load_tileset(MapFolder{}.write(
        "stale.tsx",
        R"(<tileset tilewidth="16" tileheight="16" columns="1"><image source="tiles.png" width="16" height="16"/></tileset>)"));
    EXPECT_EQ(tileset.tiles.size(), 8U);
}

TEST(Tileset, SortsACollectionAndCutsPartsOfImages) {
    const Tileset tileset = load_tileset(fixture("props.tsj"));
    ASSERT_EQ(tileset.tiles.size(), 2U);
    EXPECT_EQ(tileset.tiles[0].corner, Int2(8, 4));
    EXPECT_EQ(tileset.tiles[0].size, Int2(24, 12));
    EXPECT_EQ(tileset.tiles[1].id, 7);
}

TEST(Tileset, ACollectionsMissingImageMattersOnlyWhereItIsUsed) {
    const MapFolder folder;
    std::filesystem::remove(folder.path() / "post.png");
    EXPECT_EQ(folder.load(object_layer(R"(<object gid="103"/>)")).layers[0].objects[0].size, Vec2(24, 12));
    EXPECT_THAT(folder.refusal(object_layer(R"(<object gid="108"/>)")),
                testing::ContainsRegex("props.tsj:5: .*post.png is missing"));
    EXPECT_THAT(error_of([&] { load_tileset(folder.path() / "props.tsj"); }),
                testing::HasSubstr("post.png is missing"));
}

} // namespace
} // namespace hooke::test
