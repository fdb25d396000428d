#include "map_folder.hpp"

#include <hooke/core/random.hpp>
#include <hooke/level/terrain.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::string_view solid = R"(class="solid")";

Terrain terrain_of(std::string_view body, const std::vector<std::string>& solid_layers = {}) {
    return terrain(MapFolder{}.load(body), solid_layers);
}

Outline box(float left, float top, float right, float bottom) { return Outline::box({{left, top}, {right, bottom}}); }

float area_of(const std::vector<Outline>& rims) {
    float area = 0.0F;
    for (const Outline& rim : rims) {
        area += rim.signed_area();
    }
    return area;
}

TEST(Terrain, BlocksUniteIntoOneClockwiseRim) {
    EXPECT_THAT(terrain_of(tile_layer("111 111", solid)).solid, ElementsAre(box(0, 0, 48, 32)));
}

TEST(Terrain, AHoleWindsTheOtherWay) {
    const Terrain ground = terrain_of(tile_layer("111 101 111", solid));
    ASSERT_THAT(ground.solid, SizeIs(2));
    EXPECT_EQ(ground.solid[1].signed_area(), -256.0F);
}

TEST(Terrain, BlocksThatShareOnlyACornerStayApart) {
    EXPECT_THAT(terrain_of(tile_layer("01 10", solid)).solid, ElementsAre(box(16, 0, 32, 16), box(0, 16, 16, 32)));
}

TEST(Terrain, SlopesJoinBlocksAndEachOtherWithNoSeam) {
    EXPECT_THAT(terrain_of(tile_layer("021 211", solid)).solid,
                ElementsAre(Outline{{{32, 0}, {48, 0}, {48, 32}, {0, 32}}}));
}

TEST(Terrain, AFlippedSlopeCollidesAsItIsDrawn) {
    EXPECT_THAT(terrain_of(R"(<layer width="1" height="1"><data encoding="csv">2147483650</data></layer>)").solid,
                ElementsAre(Outline{{{0, 0}, {16, 16}, {0, 16}}}));
}

TEST(Terrain, ShapesThatNearlyFillACellsSideCloseUp) {
    EXPECT_THAT(terrain_of(tile_layer("777")).solid, ElementsAre(box(0, 7.75F, 48, 16)));
}

TEST(Terrain, LayersAndObjectsUniteWithEachOther) {
    const Terrain ground = terrain_of(tile_layer("110", solid) + tile_layer("021", solid) +
                                      tile_layer("1", R"(class="solid" offsetx="40")") +
                                      object_layer(R"(<object type="solid" x="50" width="20" height="16"/>)"));
    EXPECT_THAT(ground.solid, ElementsAre(box(0, 0, 70, 16)));
}

TEST(Terrain, ScaleLeavesNoGaps) {
    const Terrain ground = terrain(MapFolder{}.load(tile_layer("1111111 1111111", solid), "", 0.3F));
    ASSERT_THAT(ground.solid, SizeIs(1));
    EXPECT_THAT(ground.solid[0].points,
                ElementsAre(is_near({0, 0}), is_near({33.6F, 0}), is_near({33.6F, 9.6F}), is_near({0, 9.6F})));
}

TEST(Terrain, PolylinesThatMeetBecomeOne) {
    EXPECT_THAT(terrain_of(tile_layer("888")).one_way, ElementsAre(Outline{{{0, 4}, {48, 4}}, false}));
}

TEST(Terrain, ARectangleWithNoHeightIsALine) {
    EXPECT_THAT(terrain_of(object_layer(R"(<object type="one_way" width="30"/><object type="one_way"/>)")).one_way,
                ElementsAre(Outline{{{0, 0}, {30, 0}}, false}));
}

TEST(Terrain, CoversWhatItsShapesCoverInRandomMaps) {
    const MapFolder folder;
    Random random{7};
    const auto rows = [&] {
        std::string digits;
        for (int cell = 0; cell < 18 * 18; ++cell) {
            digits += fmt::format("{}{}", cell > 0 && cell % 18 == 0 ? " " : "", "00012"[random.below(5)]);
        }
        return digits;
    };
    for (int round = 0; round < 30; ++round) {
        std::string body = tile_layer(rows(), R"(class="solid" offsetx="-50")");
        body += tile_layer(rows(), fmt::format(R"(class="solid" offsetx="{}")", round % 3 == 0 ? -43 : -50));
        for (int count = 0; count < round % 5; ++count) {
            body += object_layer(fmt::format(R"(<object x="{}" y="{}" width="50" height="20" rotation="{}"/>)",
                                             random.below(200), random.below(200), 45 * random.below(8)),
                                 solid);
        }
        const Level level = folder.load(body);
        const std::vector<Outline> shapes = level.shapes("solid");
        const std::vector<Outline> rims = terrain(level).solid;
        ASSERT_NEAR(area_of(rims), area_of(unite(shapes)), 3.0F) << round;
        for (int probe = 0; probe < 200; ++probe) {
            const Vec2 point = Vec2{random.below(300) - 55, random.below(300) - 5} + Vec2{0.3F, 0.45F};
            const auto holds = [&](const Outline& outline) { return outline.contains(point); };
            ASSERT_EQ(std::ranges::count_if(rims, holds) % 2 == 1, std::ranges::any_of(shapes, holds)) << round;
        }
    }
}

TEST(Classes, PlainTilesCollideOnlyInASolidLayer) { EXPECT_THAT(terrain_of(tile_layer("11")).solid, IsEmpty()); }

TEST(Classes, ALayerMayTakeItsClassFromAPropertyOrAGroup) {
    EXPECT_THAT(terrain_of(R"(<group visible="0"><properties><property name="class" value="solid"/></properties>)" +
                           tile_layer("1") + tile_layer("01", R"(class="decor")") + "</group>")
                    .solid,
                ElementsAre(box(0, 0, 16, 16)));
}

TEST(Classes, AOneWayTileInASolidLayerIsOneWay) {
    const Terrain ground = terrain_of(tile_layer("133", solid));
    EXPECT_THAT(ground.solid, ElementsAre(box(0, 0, 16, 16)));
    EXPECT_THAT(ground.one_way, ElementsAre(box(16, 0, 48, 16)));
}

TEST(Classes, ATileOfAGamesClassInASolidLayerIsBoth) {
    const Level level = MapFolder{}.load(tile_layer("144", solid));
    EXPECT_THAT(terrain(level).solid, ElementsAre(box(0, 0, 48, 16)));
    EXPECT_THAT(level.shapes("spikes"), ElementsAre(box(16, 0, 48, 16)));
}

TEST(Classes, AClassedShapeIsOnlyOfThatClass) {
    const Level level = MapFolder{}.load(tile_layer("5", solid));
    EXPECT_THAT(terrain(level).solid, IsEmpty());
    EXPECT_THAT(level.shapes("spikes"), ElementsAre(box(0, 8, 16, 16)));
}

TEST(Classes, AClassedTilesShapesTakeItsClass) {
    const Level level =
        MapFolder{}.load(tile_layer("6") + object_layer(R"(<object gid="6" x="100" y="32" width="32" height="32"/>)"));
    EXPECT_THAT(terrain(level).solid, IsEmpty());
    EXPECT_THAT(level.shapes("coin"), ElementsAre(box(4, 4, 12, 12), box(108, 8, 124, 24)));
    EXPECT_THAT(level.tile_shapes("coin"), ElementsAre(box(4, 4, 12, 12)));
}

TEST(Classes, ShapesInSceneryAreNotSolid) {
    EXPECT_THAT(terrain_of(tile_layer("2", R"(parallaxx="0.5")") + tile_layer("2", R"(class="decor")")).solid,
                IsEmpty());
}

TEST(Classes, MarkersInASolidLayerAreNotSolid) {
    const std::string_view objects =
        R"(<object type="camera_zone" width="9" height="9"/><object name="start" width="9" height="9"/>
        <object width="9" height="9"><text>Note</text></object><object><point/></object><object width="4" height="4"/>)";
    EXPECT_THAT(terrain_of(object_layer(objects, solid)).solid, ElementsAre(box(0, 0, 4, 4)));
}

TEST(Classes, NamedLayersAndGroupsAreSolidAndHitBoxesElsewhereAreNot) {
    const std::string body = tile_layer("1", R"(name="Floor")") + R"(<group name="Walls">)" + tile_layer("01") +
                             "</group>" + tile_layer("0002", R"(name="Coins")");
    EXPECT_THAT(terrain_of(body, {"Floor", "Walls"}).solid, ElementsAre(box(0, 0, 32, 16)));
}

TEST(Classes, AnUnknownSolidLayerListsTheLayers) {
    EXPECT_THAT(error_of([] { terrain_of(tile_layer("1", R"(name="Floor")"), {"flor"}); }),
                testing::HasSubstr(R"x(no layer "flor"; its layers are: "Floor" (tiles))x"));
}

TEST(Terrain, TenThousandSeparateRectanglesInARowStaySeparate) {
    std::string row;
    for (int index = 0; index < 10'000; ++index) {
        row += fmt::format(R"(<object x="{}" y="{}" width="16" height="16"/>)", 24 * index, index % 7);
    }
    EXPECT_THAT(terrain_of(object_layer(row, solid)).solid, SizeIs(10'000));
}

TEST(Terrain, ACollisionShapeMayComeFromATemplate) {
    const MapFolder folder;
    const auto slab = folder.write("slab.tx", R"(<template><object type="one_way" width="16" height="4"/></template>)");
    const Level level = folder.load(R"(<tileset firstgid="9" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <tile id="0"><objectgroup><object template="slab.tx" y="12"/></objectgroup></tile></tileset>)" +
                                    tile_layer("9"));
    EXPECT_THAT(terrain(level).one_way, ElementsAre(box(0, 12, 16, 16)));
    EXPECT_THAT(level.files, testing::Contains(slab));
}

TEST(Terrain, AShapesTemplateMayShowATileOfTheSameTileset) {
    const MapFolder folder;
    folder.write("own.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <tile id="0"><objectgroup><object template="own.tx"/></objectgroup></tile></tileset>)");
    folder.write("own.tx", R"(<template><tileset firstgid="1" source="own.tsx"/>
        <object gid="1" width="16" height="4"/></template>)");
    const Level level = folder.load(object_layer(R"(<object template="own.tx" y="4"/>)"));
    EXPECT_THAT(terrain(level).solid, ElementsAre(box(0, 0, 16, 1)));
}

} // namespace
} // namespace hooke::test
