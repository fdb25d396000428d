#include "map_folder.hpp"

#include <hooke/level/level.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class EitherFormat : public testing::TestWithParam<const char*> {
public:
    Level level = load_level(fixture(GetParam()));
};

INSTANTIATE_TEST_SUITE_P(Yard, EitherFormat, testing::Values("yard.tmx", "yard.tmj"),
                         [](const auto& test) { return test.index == 0 ? "Xml" : "Json"; });

TEST_P(EitherFormat, GivesTheMapsGridAndBackground) {
    EXPECT_EQ(level.bounds(), (Rect{{0, 0}, {48, 32}}));
    EXPECT_EQ(level.background, (Color{0x10, 0x20, 0x30, 0x80}));
}

TEST_P(EitherFormat, GivesPropertiesOfEveryType) {
    EXPECT_EQ(level.properties.number("gravity"), 9.5F);
    EXPECT_EQ(level.properties.color("glow"), Color::rgb(0xcc0000));
    EXPECT_EQ(level.properties.text("story"), "Café\nat dawn");
    EXPECT_EQ(level.properties.file("music"), fixture("../sounds/none.ogg").lexically_normal());
    EXPECT_EQ(level.object(2).properties.object("opens"), 4);
}

TEST_P(EitherFormat, NamesTheMembersOfClassesAndListsWithDots) {
    EXPECT_EQ(level.properties.number("loot.coins"), 3.0F);
    EXPECT_TRUE(level.properties.flag("loot.key.gold"));
    EXPECT_EQ(level.properties.number("waves.0"), 4.0F);
    EXPECT_EQ(level.properties.text("waves.1"), "boss");
}

TEST_P(EitherFormat, AnAbsentPropertyGivesTheFallback) {
    EXPECT_EQ(level.properties.number("wind", 2.0F), 2.0F);
    EXPECT_TRUE(level.properties.flag("wind", true));
    EXPECT_EQ(level.properties.text("wind", "calm"), "calm");
    EXPECT_EQ(level.properties.object("wind"), std::nullopt);
}

TEST_P(EitherFormat, APropertyOfTheWrongTypeNamesItsLine) {
    const std::string place = std::string{GetParam()} + (fixture(GetParam()).extension() == ".tmx" ? ":4: " : ":5: ");
    EXPECT_THAT(error_of([&] { level.properties.flag("gravity"); }), HasSubstr(place + "the property \"gravity\""));
    EXPECT_THAT(error_of([&] { level.properties.number("story"); }), HasSubstr("make it a number"));
    EXPECT_THAT(error_of([&] { level.properties.color("story"); }), HasSubstr("make it a colour"));
    EXPECT_THAT(error_of([&] { level.properties.object("gravity"); }), HasSubstr("of type object"));
}

TEST_P(EitherFormat, GivesImageLayers) {
    const Layer& sky = level.layer("Sky");
    EXPECT_EQ(sky.image->path, fixture("post.png"));
    EXPECT_EQ(sky.image->color_key, Color::rgb(0x00ff00));
    EXPECT_TRUE(sky.repeat_x);
    EXPECT_FALSE(sky.repeat_y);
    EXPECT_EQ(sky.parallax, Vec2(0.5F, 1));
    EXPECT_EQ(level.parallax_origin.x, 10);
}

TEST_P(EitherFormat, GivesCellsInTheirGroup) {
    const Layer& ground = level.layer("Ground");
    EXPECT_EQ(ground.cells.at({1, 0}), Cell(1, Cell::mirror_x));
    EXPECT_EQ(ground.offset, Vec2(16, 32));
    EXPECT_EQ(ground.kind, "solid");
    EXPECT_THAT(ground.groups, ElementsAre("World"));
}

TEST_P(EitherFormat, GivesEveryShape) {
    EXPECT_EQ(level.point("start"), Vec2(8, 4));
    EXPECT_EQ(level.point("pond"), Vec2(20, 70));
    EXPECT_FALSE(level.object(5).outline().contains({1, 61}));
    EXPECT_EQ(level.object(6).outline(), (Outline{{{1, 2}, {11.5F, -1}}, false}));
    EXPECT_NEAR(level.object(8).outline().signed_area(), 40 * 20 + 314, 10);
}

TEST_P(EitherFormat, GivesTextWithItsLook) {
    const Object& sign = level.object(7);
    EXPECT_EQ(sign.text, "Hello");
    EXPECT_EQ(sign.text_size, 8.0F);
    EXPECT_EQ(sign.text_color, Color::rgb(0xff0000));
    EXPECT_EQ(sign.text_align, Vec2(1, 0));
    EXPECT_TRUE(sign.text_wrap);
}

TEST_P(EitherFormat, ATileObjectInheritsFromItsTile) {
    ASSERT_THAT(level.objects("coin"), ElementsAre(&level.object(2)));
    EXPECT_EQ(level.object(2).properties.text("sound"), "ding");
    EXPECT_EQ(level.object(2).properties.number("worth"), 5.0F);
    EXPECT_EQ(level.object(2).center(), Vec2(24, 8));
}

TEST_P(EitherFormat, ATemplateBringsItsOwnTileset) {
    const Object& post = level.object(3);
    EXPECT_EQ(level.tileset->images[level.tileset->tiles[post.tile.tile()].image].path, fixture("post.png"));
    EXPECT_EQ(post.kind, "post");
    EXPECT_EQ(post.outline().bounds(), (Rect{{100, 136}, {132, 200}}));
}

TEST_P(EitherFormat, AnInstanceOverridesItsTemplate) {
    EXPECT_EQ(level.object(3).properties.number("range"), 9.0F);
    EXPECT_TRUE(level.object(3).properties.flag("lit"));
    EXPECT_THAT(level.object(4).outline().points, ElementsAre(is_near({50, 0}), is_near({50, 8}), is_near({18, 8})));
}

TEST_P(EitherFormat, ListsEveryFileThatItRead) {
    EXPECT_THAT(level.files,
                ElementsAre(fixture(GetParam()), fixture("door.tx"), fixture("post.png"), fixture("post.tj"),
                            fixture("props.tsj"), fixture("tiles.png"), fixture("tiles.tsx")));
}

TEST_P(EitherFormat, HasTheSameHashEverywhere) { EXPECT_EQ(level.hash(), 13727070074111755686U); }

TEST_P(EitherFormat, AnUnknownNameListsWhatThereIs) {
    EXPECT_THAT(error_of([&] { level.point("exit"); }), HasSubstr(R"(Its points are: "start", "coin", "post")"));
    EXPECT_THAT(error_of([&] { level.object(99); }), HasSubstr("no object with the id 99"));
    EXPECT_THAT(level.describe(),
                HasSubstr(R"x("Sky" (image), "World" (group), "Ground" (tiles), "Things" (objects))x"));
}

TEST(Formats, EveryEncodingGivesTheSameCells) {
    const Level level = load_level(fixture("encodings.tmx"));
    ASSERT_EQ(level.layers.size(), 6U);
    for (const Layer& layer : level.layers) {
        const TileGrid& cells = layer.cells;
        EXPECT_THAT((std::vector{cells.at({0, 0}), cells.at({1, 0}), cells.at({0, 1}), cells.at({1, 1})}),
                    ElementsAre(Cell{0}, Cell{}, Cell{1, Cell::mirror_x}, Cell{2}))
            << layer.name;
    }
}

TEST(Formats, ChunksLieAnywhereAndStaySmall) {
    const Level level = load_level(fixture("endless.tmj"));
    EXPECT_EQ(level.layer("Far").cells.at({-16, 0}), Cell{2});
    EXPECT_EQ(level.layer("Near").cells.at({0, 1}), Cell{3});
    EXPECT_TRUE(level.layer("Blank").cells.empty());
    EXPECT_EQ(level.bounds(), (Rect{Vec2{-17, -1} * 16.0F, Vec2{50'004, 40'001} * 16.0F}));
    EXPECT_LT(level.layer("Far").cells.bytes(), 8000U);
}

TEST(Formats, OldJsonKeysItsPropertiesAndTiles) {
    const Level level = load_level(fixture("tiled_1_0.json"));
    const Tile& lava = level.tileset->tiles[level.layers[0].cells.at({0, 0}).tile()];
    EXPECT_EQ(level.properties.text("name"), "Old");
    EXPECT_TRUE(lava.properties.flag("hot"));
    EXPECT_EQ(lava.frames.at(0).tile, 2U);
    EXPECT_THAT(level.shapes("lava"), ElementsAre(Outline::box({{0, 8}, {16, 16}})));
    EXPECT_EQ(level.tileset->tiles[level.layers[0].cells.at({1, 0}).tile()].size, Int2(16, 32));
}

TEST(Formats, GroupsPassDownTheirLook) {
    const Level level =
        MapFolder{}.load(R"(<group offsetx="1" opacity="0.5" tintcolor="#ff00ff" parallaxy="2" visible="0">
        <group offsetx="2"><objectgroup offsetx="4" opacity="0.5" tintcolor="#80ffff00" parallaxy="3">
        <object x="8"/></objectgroup></group></group>)");
    const Layer& layer = level.layers.at(0);
    EXPECT_EQ(layer.objects.at(0).position, Vec2(15, 0));
    EXPECT_EQ(layer.opacity, 0.25F);
    EXPECT_EQ(layer.tint, (Color{255, 0, 0, 128}));
    EXPECT_EQ(layer.parallax, Vec2(1, 6));
    EXPECT_FALSE(layer.visible);
}

TEST(Formats, ObjectsSortByYUnlessTheOrderIsIndex) {
    const std::string_view objects = R"(<object id="1" y="9"/><object id="2" y="3"/>)";
    const Level level = MapFolder{}.load(object_layer(objects) + object_layer(objects, R"(draworder="index")"));
    EXPECT_EQ(level.layers[0].objects[0].id, 2);
    EXPECT_EQ(level.layers[1].objects[0].id, 1);
}

TEST(Formats, AnUnknownBlendModeGetsAWarningAndOtherNewsNone) {
    const Level level = MapFolder{}.load(tile_layer("1", R"(name="Glow" mode="hue" novelty="1")") + "<novelty/>" +
                                         tile_layer("1", R"(name="Dodge" mode="color-dodge")"));
    EXPECT_THAT(level.warnings, ElementsAre(HasSubstr(R"(map.tmx:2: the blend mode "hue" of layer "Glow")")));
    EXPECT_EQ(level.layer("Glow").blend, Blend::normal);
    EXPECT_EQ(level.layer("Dodge").blend, Blend::color_dodge);
}

} // namespace
} // namespace hooke::test
