#include "sprite_folder.hpp"

namespace hooke::test {
namespace {

using namespace ase;
using testing::ElementsAre;

using Layers = SpriteFolder;

TEST_F(Layers, ACelIsPlacedAndCutToTheCanvas) {
    const std::string pixels = rgba({white, white, white, red, green, blue});
    EXPECT_THAT(flattened({.size = {3, 1}}, {layer(), cel({.position = {-1, -1}, .size = {3, 2}}, pixels)}),
                ElementsAre(green, blue, unpainted));
    EXPECT_THAT(flattened({}, {layer(), cel({.position = {5, 0}}, rgba({red}))}), ElementsAre(unpainted));
}

TEST_F(Layers, AnUncompressedCelIsReadAndAnUnknownChunkIsPassedOver) {
    EXPECT_THAT(flattened({}, {layer(), chunk(0x7777, "?"), cel_of_type({}, 0, u16({1, 1}) + rgba({red}))}),
                ElementsAre(red));
}

TEST_F(Layers, GreyHasAValueAndAnAlpha) {
    EXPECT_THAT(flattened({.bits = 16}, {layer(), cel({}, u8({90, 200}))}), ElementsAre(Color{90, 90, 90, 200}));
}

TEST_F(Layers, TheClearIndexShowsOnlyOnABackground) {
    const FileSpec indexed{.size = {3, 1}, .bits = 8, .clear_index = 1};
    const std::string colors = palette({{1, 2, 3, 4}, green});
    const std::string indices = cel({.size = {3, 1}}, u8({0, 1, 2}));
    EXPECT_THAT(flattened(indexed, {colors, layer(), indices}), ElementsAre(Color{1, 2, 3, 4}, unpainted, unpainted));
    EXPECT_EQ(flattened(indexed, {colors, layer({.flags = 9}), indices}).at(1), green);
}

TEST_F(Layers, AnOldPaletteCountsOnlyWithoutANewOne) {
    const std::string old = u16({1}) + u8({1, 1, 63, 0, 0});
    EXPECT_THAT(flattened({.bits = 8}, {chunk(0x11, old), layer(), cel({}, u8({1}))}), ElementsAre(red));
    EXPECT_THAT(flattened({.bits = 8}, {chunk(0x04, old), layer(), cel({}, u8({1}))}), ElementsAre(Color{63, 0, 0}));
    EXPECT_THAT(flattened({.bits = 8}, {palette({blue}, 1), chunk(0x04, old), layer(), cel({}, u8({1}))}),
                ElementsAre(blue));
}

TEST_F(Layers, ALinkedCelHasItsOwnPlaceAndItsFramesPalette) {
    const SpriteFile sprite =
        load(file({.size = {2, 1}, .bits = 8}, {frame({palette({red}, 1), layer(), cel({}, u8({1}))}, 40),
                                                frame({palette({blue}, 1), linked_cel({.position = {1, 0}}, 0)}, 0),
                                                frame({linked_cel({}, 1)}), frame({})}));
    EXPECT_THAT(sprite.frames.at(0).picture.pixels(), ElementsAre(red, unpainted));
    EXPECT_THAT(sprite.frames.at(1).picture.pixels(), ElementsAre(unpainted, blue));
    EXPECT_THAT(sprite.frames.at(2).picture.pixels(), ElementsAre(blue, unpainted));
    EXPECT_THAT(sprite.frames.at(3).picture.pixels(), ElementsAre(unpainted, unpainted));
    EXPECT_EQ(sprite.frames[0].milliseconds, 40);
    EXPECT_EQ(sprite.frames[1].milliseconds, 70); // the header's
}

TEST_F(Layers, HiddenAndReferenceLayersAndAllInAHiddenGroupAreLeftOut) {
    EXPECT_THAT(flattened({}, {layer(), layer({.flags = 0}), layer({.flags = 65}), layer({.flags = 0, .type = 1}),
                               layer({.type = 1, .depth = 1}), layer({.depth = 2}), cel({}, rgba({red})),
                               cel({.layer = 1}, rgba({blue})), cel({.layer = 2}, rgba({blue})),
                               cel({.layer = 5}, rgba({blue}))}),
                ElementsAre(red));
}

TEST_F(Layers, TheOpacitiesOfALayerAndItsCelMultiply) {
    const std::vector chunks{layer({.opacity = 128}), cel({.opacity = 128}, rgba({red}))};
    EXPECT_THAT(flattened({}, chunks), ElementsAre(Color{255, 0, 0, 64}));
    EXPECT_THAT(flattened({.flags = 0}, chunks), ElementsAre(Color{255, 0, 0, 128}));
}

TEST_F(Layers, AGroupHasAnOpacityOnlyIfTheFileSaysSo) {
    const std::vector chunks{layer({.type = 1, .opacity = 51}), layer({.depth = 1}), layer({.depth = 1}),
                             cel({.layer = 1}, rgba({red})), cel({.layer = 2}, rgba({blue}))};
    EXPECT_THAT(flattened({}, chunks), ElementsAre(blue));
    EXPECT_THAT(flattened({.flags = 3}, chunks), ElementsAre(Color{0, 0, 255, 51}));
}

TEST_F(Layers, AZIndexMovesACelPastSoManyLayersEmptyOrNot) {
    const auto top = [&](int lower, int upper) {
        return flattened({}, {layer(), layer(), layer(), cel({.z_index = lower}, rgba({red})),
                              cel({.layer = 2, .z_index = upper}, rgba({blue}))})[0];
    };
    EXPECT_EQ(top(1, 0), blue);
    EXPECT_EQ(top(2, 0), red);
    EXPECT_EQ(top(0, -1), blue);
    EXPECT_EQ(top(0, -2), red);
}

TEST_F(Layers, AZIndexCountsAHiddenGroupAsOneLayer) {
    const auto top = [&](int group_flags) {
        return flattened({}, {layer(), layer({.flags = group_flags, .type = 1}), layer({.depth = 1}), layer(),
                              cel({.z_index = 2}, rgba({red})), cel({.layer = 3}, rgba({blue}))})[0];
    };
    EXPECT_EQ(top(0), red);
    EXPECT_EQ(top(1), blue);
}

TEST_F(Layers, NoZIndexPutsACelUnderTheBackground) {
    EXPECT_THAT(flattened({}, {layer({.flags = 9}), layer(), cel({}, rgba({red})),
                               cel({.layer = 1, .z_index = -5}, rgba({blue}))}),
                ElementsAre(blue));
}

TEST_F(Layers, ATilemapPlacesAndFlipsItsTiles) {
    const std::string tiles = tileset({2, 2}, 2, rgba({black, black, black, black, red, green, blue, white}));
    const auto shown = [&](std::int64_t cell) {
        return flattened({.size = {2, 2}},
                         {tiles, layer({.type = 2}), tilemap({.position = {-2, 0}, .size = {2, 1}}, {0, cell})});
    };
    EXPECT_THAT(shown(1), ElementsAre(red, green, blue, white));
    EXPECT_THAT(shown(1 | flip_x), ElementsAre(green, red, white, blue));
    EXPECT_THAT(shown(1 | flip_y), ElementsAre(blue, white, red, green));
    EXPECT_THAT(shown(1 | swap_axes), ElementsAre(red, blue, green, white));
    EXPECT_THAT(shown(1 | swap_axes | flip_x), ElementsAre(blue, red, white, green));
    EXPECT_THAT(shown(0), testing::Each(unpainted));
    EXPECT_THAT(shown(2), testing::Each(unpainted));
}

// The values are from the W3C's formulas, worked in floating point.
TEST_F(Layers, EachBlendModeMixesAsDefined) {
    const std::vector<Color> expected{{30, 140, 220},  {24, 55, 35},    {206, 185, 225}, {158, 110, 69}, {30, 100, 40},
                                      {200, 140, 220}, {227, 222, 255}, {0, 0, 6},       {47, 115, 196}, {167, 106, 84},
                                      {170, 40, 180},  {183, 130, 191}, {51, 144, 211},  {214, 96, 24},  {38, 148, 228},
                                      {192, 92, 32},   {230, 240, 255}, {170, 0, 0},     {255, 182, 46}};
    for (int mode = 0; mode < std::ssize(expected); ++mode) {
        EXPECT_THAT(flattened({}, {layer(), layer({.blend = mode}), cel({}, rgba({{200, 100, 40}})),
                                   cel({.layer = 1}, rgba({{30, 140, 220}}))}),
                    ElementsAre(is_color(expected[static_cast<std::size_t>(mode)], 1)))
            << "mode " << mode;
    }
}

TEST_F(Layers, ABlendModeActsOnlyAsFarAsThereIsABackdrop) {
    const auto multiplied = [&](Color under) {
        return flattened({}, {layer(), layer({.blend = 1}), cel({}, rgba({under})), cel({.layer = 1}, rgba({white}))});
    };
    EXPECT_THAT(multiplied(unpainted), ElementsAre(white));
    EXPECT_THAT(multiplied({0, 0, 0, 128}), ElementsAre(is_color({63, 63, 63}, 1)));
    EXPECT_THAT(multiplied(black), ElementsAre(black));
}

TEST_F(Layers, AsAnImageAFileIsItsFirstFrame) {
    EXPECT_THAT(load_picture(folder.write("tiles.ASE", film({1, 1}, 3, {}))).pixels(), ElementsAre(green));
}

} // namespace
} // namespace hooke::test
