#include "scene/world_game.hpp"

namespace hooke::test {
namespace {

using RoomDrawing = WorldGame;

std::string backdrop(std::string_view image) {
    return fmt::format(R"(<imagelayer name="Sky" parallaxx="0.3" parallaxy="0.3" repeatx="1" repeaty="1">
        <image source="{}"/></imagelayer>)",
                       image);
}

std::string filled(std::string_view attributes, Painted tile) {
    return WorldFolder::layer(attributes, [tile](Int2) { return tile; });
}

TEST_F(RoomDrawing, EachRoomHasItsOwnBackgroundUntilTheSceneSetsOne) {
    folder.add_room("a", {0, 0}, WorldFolder::floor(), R"(backgroundcolor="#ff0000")");
    folder.add_room("b", {1, 0}, WorldFolder::floor(), R"(backgroundcolor="#0000ff")");
    start();
    EXPECT_EQ(extent_of(picture({320, 0}), blue), (Rect{{320, 0}, {640, 320}}));
    scene().set_background(white);
    EXPECT_EQ(count_of(picture({320, 0}), white), 640 * 320);
}

TEST_F(RoomDrawing, ABackdropEndsAtItsRoomsEdgeEvenInATurnedView) {
    add_row(2, {{'a', backdrop("red.png")}, {'b', backdrop("blue.png")}});
    start();
    const Picture upright = picture({320, 0});
    EXPECT_EQ(extent_of(upright, red), (Rect{{0, 0}, {320, 320}}));
    EXPECT_EQ(extent_of(upright, blue), (Rect{{320, 0}, {640, 320}}));

    const Picture turned = picture({320, 0}, 30);
    const View view = scene().camera().view();
    for (const float y : {60.0F, 280.0F}) {
        EXPECT_THAT(turned[Int2{view.to_screen({636, y})}], is_color(red));
        EXPECT_THAT(turned[Int2{view.to_screen({644, y})}], is_color(blue));
    }
}

TEST_F(RoomDrawing, ARepeatingBackdropRunsOnFromRoomToRoom) {
    Picture stripes{{50, 4}, blue};
    for (int y = 0; y < 4; ++y) {
        stripes[{0, y}] = red;
    }
    save_png(stripes, folder.path() / "stripes.png");
    add_row(2, {{'a', backdrop("stripes.png")}, {'b', backdrop("stripes.png")}});
    start();
    const Picture seen = picture({320, 0});
    ASSERT_GT(count_of(seen, red), 0);
    for (int x = 0; x < 590; ++x) {
        ASSERT_EQ((seen[{x, 9}]), (seen[{x + 50, 9}])) << x;
    }
}

TEST_F(RoomDrawing, AnEntityAcrossABorderKeepsItsPlaceAmongTheLayersOfBothRooms) {
    const std::string back = filled(R"(name="Back")", rock);
    const std::string front = WorldFolder::layer(R"(name="Front")", [](Int2 cell) { return cell.y == 5 ? lava : air; });
    folder.add_room("a", {0, 0}, back + front + WorldFolder::floor());
    folder.add_room("b", {1, 0}, filled(R"(name="Far")", lava) + back + front);
    start([](Explorer& made) { made.spawn({.sprite = "blue.png", .position = {640, 96}, .layer = "Back"}); });
    EXPECT_EQ(extent_of(picture({320, 0}), blue), (Rect{{312, 96}, {328, 104}}));
}

TEST_F(RoomDrawing, ASleepingRoomIsStillSeen) {
    add_row(8);
    start();
    EXPECT_EQ(count_of(picture({4000, 0}), green), 640 * 40);
}

TEST_F(RoomDrawing, AmbientLightIsARoomsOwnAndBlendsWhereRoomsFlow) {
    const std::string lamp = thing("light", 280, 1, WorldFolder::property("radius", "60"));
    add_row(2, {{'b', WorldFolder::property("ambient_light", "#000000") + lamp}});
    start([](Explorer& made) { made.set_background(white); });
    const Picture flowing = picture({320, 0});
    EXPECT_THAT((flowing[{260, 100}]), is_color(white, 2));
    EXPECT_THAT((flowing[{319, 100}]), is_color({128, 128, 128}, 6));
    EXPECT_THAT((flowing[{320, 100}]), is_color({128, 128, 128}, 6));
    EXPECT_THAT((flowing[{380, 100}]), is_color(black));
    EXPECT_GT((flowing[{608, 305}].r), 150);

    set("rooms.passing", "slide");
    const Picture sliding = picture({320, 0});
    EXPECT_THAT((sliding[{319, 100}]), is_color(white, 2));
    EXPECT_THAT((sliding[{320, 100}]), is_color(black));
}

TEST_F(RoomDrawing, TheTilesOfASortedLayerHideWhoeverStandsBehindThem) {
    const auto post = [](Int2 cell) { return cell == Int2{10, 10} ? lava : air; };
    folder.add_room("a", {0, 0}, WorldFolder::floor() + WorldFolder::layer(R"(name="Posts")", post) + thing("sign", 0));
    start([](Explorer& made) { made.sort_by_foot("Posts"); });
    const Entity walker = scene().spawn({.sprite = "blue.png", .position = {168, 164}});
    EXPECT_EQ(count_of(picture({}), red), 256);
    walker.teleport({168, 172});
    EXPECT_EQ(count_of(picture({}), red), 64);

    scene().set_tile("Posts", {168, 184}, "lava");
    scene().set_tile("Posts", {168, 168}, no_tile);
    EXPECT_EQ(extent_of(picture({}), red), (Rect{{160, 176}, {176, 192}}));
}

TEST_F(RoomDrawing, SortingWithoutANameLeavesTheFloorUnderfoot) {
    add_row(1);
    start([](Explorer& made) { made.sort_by_foot(); });
    scene().spawn({.sprite = "blue.png", .position = {100, 340}});
    EXPECT_EQ(count_of(picture({}), blue), 256);
}

} // namespace
} // namespace hooke::test
