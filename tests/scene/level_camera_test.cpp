#include "scene/api/level_camera.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

namespace hooke::test {
namespace {

// A 1600 x 800 map whose objects begin on line 2.
Level camera_level(std::string_view objects) {
    const ScratchFolder folder;
    return load_level(folder.write(
        "map.tmx",
        fmt::format(R"(<map orientation="orthogonal" width="100" height="50" tilewidth="16" tileheight="16">)"
                    "<objectgroup>\n{}</objectgroup></map>",
                    objects)));
}

// A box of some class, with one property on the line after it.
std::string box_with_property(std::string_view kind, std::string_view name, std::string_view value) {
    return fmt::format(R"(<object id="1" type="{}" width="90" height="90"><properties>)"
                       "\n"
                       R"(<property name="{}" value="{}"/></properties></object>)",
                       kind, name, value);
}

// Bounds with a corner at `corner(index)` for each index.
template <class Corner>
Level level_with_bounds(int corners, Corner corner) {
    std::string points;
    for (int index = 0; index < corners; ++index) {
        const Vec2 point = corner(index);
        points += fmt::format("{},{} ", point.x, point.y);
    }
    return camera_level(fmt::format(R"(<object type="camera_bounds"><polygon points="{}"/></object>)", points));
}

TEST(LevelCamera, BoundsMayBeAHugeComb) {
    constexpr int corners = 30'000;
    const auto comb = [](int index) {
        return index < corners - 2 ? Vec2{index % 2 * 5000, index * 4} : Vec2{-900, index % 2 == 0 ? corners * 4 : 0};
    };
    Walls walls;
    add_walls(level_with_bounds(corners, comb), walls);
    EXPECT_EQ(walls.extent(), (Rect{{-900, 0}, {5000, corners * 4}}));
}

TEST(LevelCamera, TangledBoundsAreRefusedByTheMapsName) {
    const Level level = level_with_bounds(
        2001, [](int index) { return 9000.0F * direction(static_cast<float>(index * 700 % 2001) * 360.0F / 2001.0F); });
    Walls walls;
    EXPECT_THAT(error_of([&] { add_walls(level, walls); }),
                testing::HasSubstr("map.tmx: camera_bounds: the shapes are too tangled"));
}

TEST(LevelCamera, WithoutBoundsTheMapIsTheBounds) {
    Walls walls;
    add_walls(camera_level(""), walls);
    EXPECT_EQ(walls.extent(), (Rect{{0, 0}, {1600, 800}}));
}

TEST(LevelCamera, BoundsUniteAndAWallOpensByItsObjectId) {
    Walls walls;
    const auto ids = add_walls(camera_level(R"(<object id="1" type="camera_bounds" width="500" height="400"/>
        <object id="2" class="camera_bounds" x="500" width="500" height="400"/>
        <object id="7" type="camera_wall" x="700"><polyline points="0,0 0,400"/></object>)"),
                               walls);
    EXPECT_THAT(walls.raycast({100, 100}, {2000, 100}).value().point, is_near({700, 100}));
    walls.enable(ids.at(7), false);
    EXPECT_THAT(walls.raycast({100, 100}, {2000, 100}).value().point, is_near({1000, 100}));
}

TEST(LevelCamera, BoundsNeedAnArea) {
    Walls walls;
    const Level level =
        camera_level(R"(<object id="1" type="camera_bounds"><polyline points="0,0 9,0 9,9"/></object>)");
    EXPECT_THAT(error_of([&] { add_walls(level, walls); }),
                testing::HasSubstr("map.tmx:2: a camera_bounds has no area"));
}

TEST(LevelCamera, ReadsZonesRailsAndAttractors) {
    const Level level = camera_level(R"(
        <object id="1" name="cave" type="camera_zone" width="900" height="500"><properties>
          <property name="Camera.Zoom" type="float" value="1.5"/><property name="priority" type="int" value="3"/>
          <property name="blend_time" value="2"/><property name="confine" type="bool" value="true"/>
          <property name="_music" value="drip"/></properties></object>
        <object id="2" name="flood" type="camera_rail" x="10" y="20"><properties><property name="speed" value="40"/>
          </properties><polyline points="0,0 100,0"/></object>
        <object id="3" type="camera_attractor" x="100" y="100" width="300" height="300"><ellipse/></object>)");
    Camera camera;
    direct(level, camera);

    ASSERT_EQ(camera.zones().size(), 1);
    const Zone& zone = camera.zones()[0];
    EXPECT_EQ(zone.settings, (Overrides{{"camera.zoom", 1.5F}}));
    EXPECT_EQ(zone.priority, 3);
    EXPECT_EQ(zone.blend_time, 2);
    EXPECT_TRUE(zone.confine);
    EXPECT_EQ(camera.rail("flood").def().speed, 40);
    EXPECT_THAT(camera.rail("flood").position(), is_near({10, 20}));
    ASSERT_EQ(camera.attractors().size(), 1);
    EXPECT_THAT(camera.attractors()[0].position, is_near({250, 250}));
    EXPECT_EQ(camera.attractors()[0].radius, 150);
}

TEST(LevelCamera, ABadPropertyIsNamedWithFileLineAndMend) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {box_with_property("camera_zone", "camera.zom", "2"),
         R"(map.tmx:3: unknown key "zom" in [camera]; did you mean "zoom"?)"},
        {box_with_property("camera_zone", "camera.zoom", "0"), "map.tmx:3: camera.zoom is 0, which is out of range"},
        {box_with_property("camera_zone", "zoom", "2"), R"(lacks its section; write "camera.zoom")"},
        {box_with_property("camera_zone", "confined", "true"), R"(did you mean "confine"?)"},
        {box_with_property("camera_zone", "priority", "1.5"), "map.tmx:3: priority is 1.5, which has a fraction"},
        {box_with_property("camera_zone", "view.width", "320"), "map.tmx:2: view.width belongs to the screen"},
        {box_with_property("camera_rail", "speed", "fast"), "map.tmx:3: speed is \"fast\""},
        {box_with_property("camera_attractor", "strength", "50"), "from 0 to 1"},
        {R"(<object id="1" type="camera_zone"><point/></object>)", "map.tmx:2: a zone has no area"},
        {R"(<object id="1" type="camera_rail"><point/></object>)", "map.tmx:2: a rail has no length"},
    };
    for (const auto& fault : faults) {
        Camera camera;
        EXPECT_THAT(error_of([&] { direct(camera_level(fault.first), camera); }), testing::HasSubstr(fault.second));
    }
}

TEST(LevelCamera, AWallOrTheBoundsCanDoWithoutTheMask) {
    Walls walls;
    add_walls(camera_level(box_with_property("camera_wall", "mask", "false")), walls);
    EXPECT_EQ(walls.space_at({40, 40}), Space::unmasked_wall);
    EXPECT_EQ(walls.space_at({-40, 40}), Space::masked_wall);

    Walls bounds;
    add_walls(camera_level(box_with_property("camera_bounds", "mask", "false")), bounds);
    EXPECT_EQ(bounds.space_at({-40, 40}), Space::unmasked_wall);
}

} // namespace
} // namespace hooke::test
