#include "render/api/level_art.hpp"
#include "render/api/level_picture.hpp"
#include "render/art.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <hooke/level/level.hpp>

#include <fmt/format.h>

#include <string>

namespace hooke::test {
namespace {

// Cells of 8 px. Tiles: 1 is green, among red ones; 2 shows white, then green; 5 is quarters; 6 is quarters of 80 px.
class LevelArtTest : public Drawing {
protected:
    Level level_of(std::string_view layers, int side = 4, float scale = 1) {
        save_png(painted({16, 16},
                         [](int x, int y) {
                             return x < 8 && y < 8 ? green : std::array{red, white}.at(x >= 8 && y >= 8 ? 1 : 0);
                         }),
                 folder.path() / "tiles.png");
        save_png(quarters(4), folder.path() / "small.png");
        save_png(quarters(40), folder.path() / "big.png");
        const std::string map = fmt::format(R"(
            <map orientation="orthogonal" width="{0}" height="{0}" tilewidth="8" tileheight="8">
             <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="4" columns="2">
              <image source="tiles.png" width="16" height="16"/>
              <tile id="1"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="100"/></animation></tile>
             </tileset>
             <tileset firstgid="5" name="b" tilewidth="80" tileheight="80" tilecount="2" columns="0">
              <tile id="0"><image source="small.png" width="8" height="8"/></tile>
              <tile id="1"><image source="big.png" width="80" height="80"/></tile>
             </tileset>
             {1}
            </map>)",
                                            side, layers);
        return load_level(folder.write("map.tmx", map), {.scale = scale});
    }

    // A square layer whose first cells are `first`, and all the rest `rest`.
    static std::string tiles(std::string_view attributes, std::string first, int rest = 0, int side = 4) {
        for (auto count = std::ranges::count(first, ',') + 1; count < static_cast<long>(side) * side; ++count) {
            first += fmt::format(",{}", rest);
        }
        return fmt::format(R"(<layer width="{0}" height="{0}" {1}><data encoding="csv">{2}</data></layer>)", side,
                           attributes, first);
    }

    LevelArt art_of(std::string_view layers, int side = 4, float scale = 1) {
        return {std::make_shared<const Level>(level_of(layers, side, scale)), graphics};
    }

    Picture seen(LevelArt& art, const Pose& pose = {.position = screen_size / 2.0F}, double seconds = 0) {
        return picture_through(
            pose, [&](Canvas& world) { art.draw(world, 0, seconds); }, magenta);
    }
};

TEST_F(LevelArtTest, OpaqueTilesShowNoSeamAndNoNeighbouringCell) {
    for (const float level_scale : {1.0F, 0.7F}) {
        LevelArt art = art_of(tiles(R"(offsetx="9000.3")", "1", 1, 40), 40, level_scale);
        for (const float window_scale : {1.0F, 2.0F}) {
            window.set_settings({.scale = window_scale});
            for (const float zoom : {0.75F, 1.0F, 1.37F, 3.0F}) {
                for (int step = 0; step < 16; ++step) {
                    const Vec2 position =
                        level_scale * Vec2{9160, 160} + Vec2{0.125F, 0.31F} * static_cast<float>(step);
                    const Picture drawn = seen(art, {position, step % 2 == 0 ? 0.0F : 7.0F, zoom});
                    ASSERT_EQ(drawn, Picture(drawn.size(), green)) << level_scale << ' ' << zoom << ' ' << step;
                }
            }
        }
    }
}

TEST_F(LevelArtTest, ALayerHasItsOwnCellsAndMayShrinkWithItsParallax) {
    Level level = level_of(tiles("", "0,1"));
    Layer& layer = level.layers[0];
    layer.cell_size = {16, 8};
    layer.parallax = {0.5F, 0.5F};
    layer.parallax_scale = 0.5F;
    LevelArt art{std::make_shared<const Level>(level), graphics};
    // The tile lies from 8 px right of the view's centre, and is drawn at half that distance and half its size.
    const auto expected = [](int x, int y) { return x >= 36 && x < 40 && y >= 24 && y < 28 ? green : magenta; };
    EXPECT_EQ(seen(art, {.position = {8, 0}}), painted(Int2{screen_size}, expected));
}

TEST_F(LevelArtTest, TurnedFortyFiveDegreesThePictureEqualsOneDrawnWithoutCulling) {
    std::string cells = "5";
    for (int cell = 1; cell < 900; ++cell) {
        cells += cell % 67 == 0 ? ",6" : std::array{",5", ",0", ",0"}.at(static_cast<std::size_t>(cell % 7 % 3));
    }
    const Level level = level_of(tiles("", cells, 0, 30), 30);
    LevelArt art{std::make_shared<const Level>(level), graphics};
    window.set_view(screen_size, true); // with no smoothing, the two ways of drawing give the same colours
    const Sheet sheet = graphics.sheet(*level.tileset);
    const Pose pose{{120.3F, 119.6F}, 45};
    const Picture expected = picture_through(
        pose,
        [&](Canvas& world) {
            level.layers[0].cells.visit([&](Int2 place, Cell cell) {
                world.sprite(*sheet,
                             {.position = Vec2{place.x, place.y + 1} * 8.0F, .frame = static_cast<int>(cell.tile())},
                             {.origin = {0, 1}});
            });
        },
        magenta);
    EXPECT_EQ(seen(art, pose), expected);
}

TEST_F(LevelArtTest, EveryParallaxLayerTurnsAndScalesAboutTheScreensCentre) {
    window.set_view({200, 200});
    for (const float factor : {0.25F, 0.5F, 1.0F}) {
        LevelArt art = art_of(tiles(fmt::format(R"(parallaxx="{0}" parallaxy="{0}")", factor), "1"));
        const Vec2 upright = extent_of(seen(art, {{32, 16}}), green).center() - 100.0F;
        const Vec2 turned = extent_of(seen(art, {{32, 16}, 90, 2}), green).center() - 100.0F;
        EXPECT_THAT(upright, is_near(4.0F - factor * Vec2{32, 16}));
        EXPECT_THAT(turned, is_near(2.0F * rotated(upright, -90)));
    }
}

TEST_F(LevelArtTest, FlipsSwapTheAxesFirst) {
    LevelArt art = art_of(tiles("", fmt::format("{}", 5U | Cell::swap_axes | Cell::mirror_x)));
    const Picture drawn = seen(art);
    EXPECT_EQ(extent_of(drawn, red), (Rect{{4, 0}, {8, 4}}));
    EXPECT_EQ(extent_of(drawn, green), (Rect{{4, 4}, {8, 8}}));
}

TEST_F(LevelArtTest, AnAnimatedTileFollowsTheClock) {
    LevelArt art = art_of(tiles("", "2"));
    EXPECT_EQ(count_of(seen(art), white), 64);
    EXPECT_EQ(count_of(seen(art, {}, 0.15), green), 64);
}

TEST_F(LevelArtTest, AnImageLayerRepeatsOnlyWhereItIsToldTo) {
    LevelArt art =
        art_of(R"(<imagelayer offsety="10" repeatx="1"><image source="small.png" trans="ff0000"/></imagelayer>)");
    const Picture drawn = seen(art, {{-8000, 24}});
    EXPECT_EQ(extent_of(drawn, green), (Rect{{4, 10}, {64, 14}}));
    EXPECT_EQ(count_of(drawn, red), 0);
}

TEST_F(LevelArtTest, ASpriteTakesThePlaceOfAHiddenTileObject) {
    const Level level = level_of(fmt::format(R"(<objectgroup tintcolor="#80ffff">
        <object id="3" gid="{}" x="20" y="10" width="16" height="24" rotation="90"/></objectgroup>)",
                                             5U | Cell::mirror_x));
    LevelArt art{std::make_shared<const Level>(level), graphics};
    const Picture as_object = seen(art);
    EXPECT_EQ(extent_of(as_object, green), (Rect{{32, 10}, {44, 18}}));

    art.hide(3);
    EXPECT_EQ(count_of(seen(art), magenta), 64 * 48);
    Sprites sprites;
    sprites.add(art.sprite_of(level.object(3)));
    const auto draw = [&](Canvas& world) {
        sprites.begin_draw(world);
        sprites.draw_through(world);
    };
    EXPECT_EQ(picture(draw, magenta), as_object);
}

TEST_F(LevelArtTest, TileObjectsArePaintedInTheOrderOfTheirFeet) {
    LevelArt art = art_of(R"(
        <tileset firstgid="7" tilewidth="8" tileheight="8" objectalignment="top"><image source="tiles.png"/></tileset>
        <objectgroup>
         <object id="1" gid="7" x="20" y="0" width="8" height="40"/>
         <object id="2" gid="8" x="20" y="20" width="16" height="8"/>
        </objectgroup>)");
    EXPECT_EQ(count_of(seen(art), green), 8 * 40);
}

TEST_F(LevelArtTest, AChangedCellShowsOnceItIsRefreshed) {
    const auto level = std::make_shared<Level>(level_of(tiles("", "1", 1)));
    LevelArt art{level, graphics};
    ASSERT_EQ(count_of(seen(art), green), 32 * 32);
    level->layers[0].cells.paint({2, 1}, Cell{2, 0});
    art.refresh(0, {2, 1});
    EXPECT_EQ(extent_of(seen(art), red), (Rect{{16, 8}, {24, 16}}));
}

TEST_F(LevelArtTest, ScrollingFarShowsEachCellInItsPlace) {
    std::string cells = "3";
    for (int cell = 1; cell < 200 * 200; ++cell) {
        cells += (cell % 200 + cell / 200) % 7 == 0 ? ",3" : ",1";
    }
    LevelArt art = art_of(tiles("", cells, 0, 200), 200);
    for (int step = 0; step < 60; ++step) {
        const Int2 corner{step * 37 % 190, step * 3};
        const Picture expected = painted(
            screen_size, [&](int x, int y) { return (corner.x + x / 8 + corner.y + y / 8) % 7 == 0 ? red : green; });
        ASSERT_EQ(seen(art, {8.0F * Vec2{corner} + screen_size / 2.0F}), expected) << step;
    }
}

TEST_F(LevelArtTest, ATextObjectIsAlignedInItsBox) {
    LevelArt art = art_of(R"(<objectgroup><object id="1" x="10" y="10" width="40" height="30">
        <text pixelsize="11" color="#00ff00" halign="right" valign="bottom">H</text></object></objectgroup>)");
    EXPECT_EQ(extent_of(seen(art), green), (Rect{{45, 31}, {50, 38}}));
}

TEST_F(LevelArtTest, ALargeLevelCostsWhatIsInViewAndAllocatesNothing) {
    std::string objects;
    for (int id = 0; id < 2500; ++id) {
        objects += fmt::format(R"(<object id="{}" gid="5" x="{}" y="{}"/>)", id + 1, id % 50 * 40, id / 50 * 40);
    }
    LevelArt art = art_of(tiles("", "1", 1, 250) + "<objectgroup>" + objects + "</objectgroup>", 250);
    const auto frame = [&] {
        window.begin_frame();
        Canvas world = window.world({.pose = {.position = {1001, 1001}}, .size = screen_size});
        art.draw(world, 0);
        art.draw(world, 1);
        window.present();
    };
    frame();
    EXPECT_EQ(allocations_in(frame), 0U);
    EXPECT_EQ(window.counts().quads, 9 * 7 + 1);
    EXPECT_EQ(window.counts().draw_calls, 2);
    EXPECT_LT(window.counts().sprites_visited, 20);
}

TEST_F(LevelArtTest, ScrollingOntoALayerAndTurningAllocateNothing) {
    LevelArt art = art_of(tiles("", "1", 1, 250), 250);
    LevelArt warm_up = art_of(tiles("", "1"));
    const auto frame = [&](LevelArt& drawn, const Pose& pose) {
        window.begin_frame();
        Canvas world = window.world({.pose = pose, .size = screen_size});
        drawn.draw(world, 0);
        window.present();
    };
    frame(warm_up, {.angle = 45}); // compiles the program
    frame(art, {{-500, 0}, 0, 0.3F});
    EXPECT_EQ(allocations_in([&] { frame(art, {{500, 500}, 45, 0.3F}); }), 0U);
}

TEST_F(LevelArtTest, ALevelsPictureIsClearBehindAndHasNoParallax) {
    const Picture drawn = picture_of(level_of(tiles(R"(parallaxx="0.5" opacity="0.5" tintcolor="#ff8000")", "0,4")));
    const Color tile = drawn[{8, 0}];
    EXPECT_THAT((std::array<int, 4>{tile.r, tile.g, tile.b, tile.a}),
                testing::Pointwise(testing::FloatNear(1.5F), std::array{255.0F, 128.0F, 0.0F, 127.5F}));
    EXPECT_EQ(extent_of(drawn, tile), (Rect{{8, 0}, {16, 8}}));
    EXPECT_EQ(count_of(drawn, clear), 32 * 32 - 64);
}

TEST_F(LevelArtTest, ALargePictureIsDrawnInPiecesThatJoin) {
    const Rect region{{-501, 0}, {100, 10}};
    const auto overlay = [](Canvas& world) { world.rect({{-400, 8}, {90, 9}}, {.color = red, .fill = true}); };
    const Picture drawn = picture_of(level_of(tiles("", "1,1,1")), {.region = region, .scale = 2, .overlay = overlay});
    EXPECT_EQ(drawn.size(), (Int2{1202, 20}));
    EXPECT_EQ(extent_of(drawn, green), (Rect{{1002, 0}, {1050, 16}}));
    EXPECT_EQ(count_of(drawn, red), 980 * 2);
}

TEST_F(LevelArtTest, APicturePastTheLimitIsRefused) {
    EXPECT_THAT(error_of([&] {
                    picture_of(level_of(""), {.region = Rect{{}, {9000, 9000}}});
                }),
                testing::HasSubstr("9000 x 9000 pixels is past the limit"));
}

} // namespace
} // namespace hooke::test
