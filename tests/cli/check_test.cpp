#include "check.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/core/rect.hpp>
#include <hooke/render/picture.hpp>

namespace hooke::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class CheckCommand : public testing::Test {
protected:
    // Checks a 1600 x 320 map, which is lower than the view, and returns what is printed or thrown.
    std::string run(std::string_view objects, std::string_view layers = "") {
        options.level = folder.write(
            "map.tmx", fmt::format(R"(<map orientation="orthogonal" width="100" height="20" tilewidth="16" )"
                                   R"(tileheight="16">{}<objectgroup>{}</objectgroup></map>)",
                                   layers, objects));
        testing::internal::CaptureStdout();
        error = error_of([this] { check_command(options); });
        const std::string printed = testing::internal::GetCapturedStdout();
        return printed.empty() ? error : printed;
    }

    ScratchFolder folder;
    CheckOptions options;
    std::string error;
};

TEST_F(CheckCommand, SaysSoWhenTheViewFits) {
    EXPECT_EQ(run(R"(<object id="1" type="camera_bounds" width="800" height="400"/>)"), "The view fits everywhere.\n");
}

TEST_F(CheckCommand, SaysWhereAndHowFarTheViewPullsIn) {
    options.settings.assignments = {"view.height=400"};
    EXPECT_THAT(run(""), testing::AllOf(HasSubstr("pulls in to 1.25x"), HasSubstr("x 0 to 1600, y 0 to 320"),
                                        Not(HasSubstr("warning"))));
}

TEST_F(CheckCommand, SaysHowFarTheViewOverhangs) {
    options.settings.assignments = {"walls.max_pull_in=1"};
    EXPECT_THAT(run(""),
                testing::ContainsRegex("warning: the view does not fit, and overhangs by [24]0 px .12% masked"));
}

class CheckWorld : public CheckCommand {
protected:
    // Checks two rooms of 400 x 400 px side by side, with `objects` in the first.
    std::string run_world(std::string_view objects = "", std::string_view east_at = R"("x": 400)") {
        constexpr std::string_view map =
            R"(<map width="25" height="25" tilewidth="16" tileheight="16"><objectgroup>{}</objectgroup></map>)";
        folder.write("west.tmx", fmt::format(map, objects));
        folder.write("east.tmx", fmt::format(map, R"(<object id="1" name="gate"/>)"));
        options.level = folder.write(
            "all.world",
            fmt::format(R"({{"maps": [{{"fileName": "west.tmx"}}, {{"fileName": "east.tmx", {}}}]}})", east_at));
        return report();
    }

    std::string report() {
        testing::internal::CaptureStdout();
        error = error_of([this] { check_command(options); });
        return testing::internal::GetCapturedStdout();
    }
};

TEST_F(CheckWorld, RoomsThatFlowAreOneAreaAndOthersAreNot) {
    EXPECT_EQ(run_world(), "The view fits everywhere.\n");
    options.settings.assignments = {"rooms.passing=slide", "view.width=500"};
    EXPECT_THAT(run_world(), HasSubstr("pulls in to 1.25x"));
    options.settings.assignments.emplace_back("walls.max_pull_in=1");
    EXPECT_THAT(run_world(),
                testing::AllOf(HasSubstr("does not fit, and overhangs by 100 px"), HasSubstr("x 0 to 800")));
}

TEST_F(CheckWorld, WarnsOfRoomsThatOverlap) {
    EXPECT_THAT(run_world("", R"("x": 384, "y": 100)"),
                HasSubstr(R"(all.world: the rooms "west" and "east" overlap by 16 x 300 px at 384,100)"));
    EXPECT_THAT(run_world("", R"("x": 0)"), HasSubstr("overlap by 400 x 400 px at 0,0"));
}

TEST_F(CheckWorld, RoomsMayLieOnAnotherDepthOrWithinALargerOne) {
    const auto level = [](std::string_view name, int depth, int x, int side) {
        return fmt::format(R"({{"identifier": "{0}", "iid": "{0}", "worldDepth": {1}, "worldX": {2}, "worldY": 0,
                                "pxWid": {3}, "pxHei": {3}, "layerInstances": []}})",
                           name, depth, x, side);
    };
    const auto with_loft = [&](int depth, int x, int side) {
        const std::string levels =
            level("Yard", 0, 0, 800) + "," + level("Hall", 1, 0, 800) + "," + level("Loft", depth, x, side);
        options.level = folder.write("all.ldtk", R"({"defs": {}, "levels": [)" + levels + "]}");
        return report();
    };
    EXPECT_EQ(with_loft(2, 700, 800), "The view fits everywhere.\n");
    EXPECT_EQ(with_loft(1, 400, 400), "The view fits everywhere.\n");
    EXPECT_THAT(with_loft(1, 700, 800), HasSubstr(R"("Hall" and "Loft" overlap by 100 x 800 px at 700,0)"));
}

TEST_F(CheckWorld, ACutBetweenRoomsIsNoJolt) {
    options.settings.assignments = {"rooms.passing=cut", "view.width=400", "view.height=400"};
    options.path = folder.write("walk.csv", "t,x,y\n0,300,200\n2,500,200\n");
    EXPECT_THAT(run_world(), HasSubstr("nothing jolts"));
}

TEST_F(CheckWorld, WarnsOfAReferenceToNothingInAnotherRoom) {
    const std::string report = run_world(R"(<object id="1"><properties><property name="a" value="east:gate"/>
        <property name="b" value="east:grate"/><property name="c" value="note: no room"/></properties></object>)");
    EXPECT_THAT(report,
                testing::ContainsRegex(
                    R"(^warning: .*west.tmx:2: the property "b" is "east:grate", but the room "east" has no such object
The view)"));
}

TEST_F(CheckWorld, WarnsOfAPropertyThatIsNearlyHookes) {
    const auto with = [&](std::string_view name, std::string_view value) {
        return run_world(fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value));
    };
    EXPECT_THAT(with("YSort", "true"), HasSubstr(R"(ignores the property "YSort"; did you mean "y_sort"?)"));
    EXPECT_THAT(with("y_sort", "true") + with("sort", "true"), Not(HasSubstr("warning")));
    with("y_sort", "by foot");
    EXPECT_THAT(error, HasSubstr("y_sort"));
}

std::string bounds(const Rect& area) {
    return fmt::format(R"(<object type="camera_bounds" x="{}" y="{}" width="{}" height="{}"/>)", area.min.x, area.min.y,
                       area.size().x, area.size().y);
}

// Two square rooms, and a level passage between their middles.
std::string rooms(float side, Vec2 passage) {
    return bounds(Rect::at({}, Vec2{side})) + bounds(Rect::at({side, side / 2 + 7}, passage)) +
           bounds(Rect::at({side + passage.x, 0}, Vec2{side}));
}

TEST_F(CheckCommand, FindsAPassageBetweenRoomsOfAnySize) {
    for (const float side : {1000.0F, 32'000.0F, 1'000'000.0F}) {
        for (const float height : {4.0F, 96.0F}) {
            EXPECT_THAT(run(rooms(side, {512, height})), HasSubstr("warning: the view does not fit"))
                << side << ", " << height;
        }
    }
}

TEST_F(CheckCommand, ADoorIsWorthAMentionButNoWarning) {
    options.strict = true;
    EXPECT_THAT(run(rooms(32'000, {32, 64})), testing::ContainsRegex("^the view .* at 3[12][0-9]{3},1[56][0-9]{3}"));
    EXPECT_THAT(error, Not(HasSubstr("--strict")));
}

TEST_F(CheckCommand, StepsShareOneLineAndAreNoWarning) {
    std::string stairs;
    for (const float step : {0.0F, 1.0F, 2.0F, 3.0F}) {
        stairs += bounds(Rect::at(step * Vec2{1600, 48}, {1600, 384}));
    }
    const std::string report = run(stairs);
    EXPECT_THAT(report, testing::AllOf(HasSubstr("a step, corner or door post"), Not(HasSubstr("warning"))));
    EXPECT_EQ(std::ranges::count(report, '\n'), 1) << report;
}

TEST_F(CheckCommand, ATunnelJustTooLowToPullInToIsAWarning) {
    EXPECT_THAT(run(rooms(1000, {2000, 250})), Not(HasSubstr("warning")));
    EXPECT_THAT(run(rooms(1000, {2000, 220})), HasSubstr("widen the bounds"));
}

TEST_F(CheckCommand, AVastRoomFits) { EXPECT_EQ(run(bounds({{}, Vec2{4.0e6F}})), "The view fits everywhere.\n"); }

TEST_F(CheckCommand, FindsAGapBesideAnIslandAndASmallZoneThatSeesTooFar) {
    const std::string vast = bounds({{}, Vec2{50'000}});
    EXPECT_THAT(run(vast + R"(<object id="1" type="camera_wall" x="9000" y="50" width="900" height="900"/>)"),
                HasSubstr("does not fit"));
    EXPECT_THAT(run(bounds({{}, {50'000, 3000}}) +
                    R"(<object id="1" type="camera_zone" x="7001" y="1400" width="9" height="9"><properties>)"
                    R"(<property name="camera.zoom" value="0.1"/></properties></object>)"),
                HasSubstr("pulls in to 1.20x"));
}

TEST_F(CheckCommand, StrictFailsOnAWarningAfterTheWholeReport) {
    options.strict = true;
    options.out = folder.path() / "report.png";
    EXPECT_THAT(run(rooms(1000, {512, 96})), HasSubstr("warning: "));
    EXPECT_THAT(error, HasSubstr("--strict allows none"));
    EXPECT_TRUE(std::filesystem::exists(options.out));
}

TEST_F(CheckCommand, APathsWorstJoltAndMaskingAreNamedByTimeAndPlace) {
    options.path = folder.write("path.csv", "t,x,y\n0,500,550\n4,1256,550\n9,1256,550\n");
    EXPECT_THAT(
        run(rooms(1000, {512, 96})),
        testing::ContainsRegex("warning: on the path, the view overhangs .* at [3-9]\\.[0-9]+ s, at 1[12]..,550"));
    options.path = folder.write("path.csv", "t,x,y\n0,500,500\n2,500,500\n2.1,3000,500\n4,3000,500\n");
    EXPECT_THAT(run(bounds({{}, {4000, 1000}})),
                testing::ContainsRegex("warning: on the path, the view jolts by [0-9]+ px/s at 2\\.[01]. s"));
}

TEST_F(CheckCommand, CutsAndShakeAreNoJolts) {
    options.path = folder.write("path.csv", "t,x,y,teleport,trauma\n0,500,500,0,1\n1,3000,500,1,1\n2,3000,500,0,0\n");
    EXPECT_THAT(run(bounds({{}, {4000, 1000}})), HasSubstr("nothing jolts and nothing is masked"));
}

TEST_F(CheckCommand, HonoursTheSettingsOfZones) {
    EXPECT_THAT(run(R"(<object id="1" type="camera_zone" width="800" height="320"><properties>)"
                    R"(<property name="camera.zoom" value="2"/></properties></object>)"),
                HasSubstr("within x 800 to 1600"));
}

TEST_F(CheckCommand, LeavesOutSolidGround) {
    EXPECT_THAT(run(R"(<object id="1" type="solid" y="160" width="1600" height="160"/>)"), HasSubstr("y 0 to 160"));
}

TEST_F(CheckCommand, NamesAMisspeltClassAndAStartOutOfBounds) {
    const std::string report = run(R"(<object id="1" type="camera_bound" width="9" height="9"/>)"
                                   R"(<object id="2" name="start" x="-50" y="9"><point/></object>)");
    EXPECT_THAT(report, HasSubstr(R"(map.tmx:1: the camera ignores the class "camera_bound"; did you mean)"));
    EXPECT_THAT(report, HasSubstr("map.tmx:1: the start is where the view cannot go"));
}

TEST_F(CheckCommand, FindsADamagedImage) {
    folder.write("sky.png", "not a picture");
    const std::string report = run("", R"(<imagelayer><image source="sky.png" width="8" height="8"/></imagelayer>)");
    EXPECT_THAT(report, testing::AllOf(HasSubstr("sky.png"), Not(HasSubstr("he view"))));
}

TEST_F(CheckCommand, DrawsAnOverhangInRed) {
    options.settings.assignments = {"walls.max_pull_in=1"};
    options.out = folder.path() / "report.png";
    run("");
    const Color tinted = load_picture(options.out)[{100, 100}];
    EXPECT_GT(tinted.r, 2 * tinted.b);
}

TEST_F(CheckCommand, NeverDrawsOverItsInput) {
    options.out = folder.path() / "map.tmx";
    EXPECT_THAT(run(""), HasSubstr("would overwrite an input"));
}

} // namespace
} // namespace hooke::test
