#include "app/api/trace_writer.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"
#include "trace.hpp"

#include <hooke/core/text.hpp>

#include <sstream>

namespace hooke::test {
namespace {

using testing::HasSubstr;

std::vector<TraceFrame> frames_of(std::string_view csv, int fps) {
    std::vector<TraceFrame> frames;
    Camera camera;
    trace_path(camera, Path{parse_path(csv, "walk.csv")}, fps, [&](const TraceFrame& at) { frames.push_back(at); });
    return frames;
}

class TraceCommand : public testing::Test {
protected:
    // Runs the command on a 3200 x 1600 map that holds `objects`, and returns what it prints.
    std::string run(std::string_view objects, std::string_view csv) {
        options.level = folder.write(
            "map.tmx", fmt::format(R"(<map orientation="orthogonal" width="200" height="100" tilewidth="16" )"
                                   R"(tileheight="16"><objectgroup>{}</objectgroup></map>)",
                                   objects));
        options.path = folder.write("walk.csv", csv);
        testing::internal::CaptureStdout();
        const std::string error = error_of([this] { trace_command(options); });
        const std::string printed = testing::internal::GetCapturedStdout();
        return printed.empty() ? error : printed;
    }

    static double last_value(std::string_view trace, std::size_t column) {
        return parse_number(split(split(trimmed(trace), '\n').back(), ',').at(column)).value();
    }

    ScratchFolder folder;
    TraceOptions options;
};

TEST(Trace, HasAFrameForEachStepFromZeroToTheEnd) {
    const auto frames = frames_of("t,x,y\n0,0,0\n2,100,0\n", 144);
    ASSERT_EQ(frames.size(), 289);
    EXPECT_EQ(frames[72].time, 0.5);
    EXPECT_THAT(frames[72].target, is_near({25, 0}));
}

TEST(Trace, IsTheSameAtAnyFrameRate) {
    constexpr std::string_view csv = "t,x,y,angle,trauma\n0,0,0,0,0\n0.7,300,90,20,0.8\n2,0,400,0,0\n";
    const auto slow = frames_of(csv, 6);
    const auto fast = frames_of(csv, 144);
    for (std::size_t index = 0; index < slow.size(); ++index) {
        EXPECT_THAT(fast.at(index * 24).view.pose.position, is_near(slow[index].view.pose.position));
    }
}

TEST(Trace, ShowsATeleportNeitherEarlyNorLate) {
    for (const double moment : {0.5, 0.507}) {
        for (const int fps : {7, 30, 60, 144, 1000}) {
            const std::string csv = fmt::format("t,x,y,teleport\n0,0,0,0\n{},9000,0,1\n1,9000,0,0\n", moment);
            for (const TraceFrame& frame : frames_of(csv, fps)) {
                const Vec2 expected{frame.time < moment ? 0 : 9000, 0};
                ASSERT_EQ(frame.target, expected) << frame.time;
                ASSERT_THAT(frame.view.pose.position, is_near(expected)) << frame.time;
            }
        }
    }
}

TEST(Trace, RowsReadBackExactlyAndMayLackATarget) {
    std::ostringstream out;
    TraceWriter writer{out};
    writer.row(0.25, {.pose = {{1234.5677F, -2}, 30, 1.5F}, .overhang = 4}, Vec2{7, 8});
    writer.row(0.5, {}, std::nullopt);
    EXPECT_EQ(out.str(), "t,x,y,angle,zoom,target_x,target_y,overhang\n0.25,1234.5677,-2,30,1.5,7,8,4\n"
                         "0.5,0,0,0,1,,,0\n");
}

TEST_F(TraceCommand, KeepsToTheMapAndTheSettings) {
    options.settings.assignments = {"view.width=800"};
    EXPECT_NEAR(last_value(run("", "t,x,y\n0,20,800\n1,20,800\n"), 1), 400, 0.5);
}

TEST_F(TraceCommand, HonoursZonesAndRails) {
    const std::string trace =
        run(R"(<object id="1" type="camera_zone" x="1000" y="0" width="900" height="1600">)"
            R"(<properties><property name="camera.zoom" value="2"/></properties></object>)"
            R"(<object id="2" type="camera_rail" y="750"><polyline points="0,0 3000,0"/></object>)",
            "t,x,y\n0,500,800\n3,1500,800\n8,1500,800\n");
    EXPECT_NEAR(last_value(trace, 2), 750, 0.01);
    EXPECT_NEAR(last_value(trace, 4), 2, 0.001);
}

TEST_F(TraceCommand, PassesBetweenTheRoomsOfAWorldAsItsSettingsSay) {
    for (const char* name : {"room_0_0.tmx", "room_1_0.tmx"}) {
        folder.write(name, R"(<map width="40" height="25" tilewidth="16" tileheight="16"/>)");
    }
    options.level = folder.write("all.world", R"({"patterns": [{"regexp": "(\\d)_(\\d)\\.tmx", "multiplierX": 640}]})");
    options.path = folder.write("walk.csv", "t,x,y\n0,600,200\n1,700,200\n6,700,200\n");
    const auto last_x = [this](const std::string& passing) {
        options.settings.assignments = {"rooms.passing=" + passing};
        testing::internal::CaptureStdout();
        trace_command(options);
        return last_value(testing::internal::GetCapturedStdout(), 1);
    };
    EXPECT_NEAR(last_x("flow"), 700, 100);
    EXPECT_NEAR(last_x("slide"), 960, 0.5);
}

TEST_F(TraceCommand, PrintsNothingForABadPath) {
    EXPECT_THAT(run("", "t,x,y\n0,1,2\n1,oops,2\n"), HasSubstr("walk.csv:3: x is \"oops\""));
}

TEST_F(TraceCommand, PlotsWallsAndCoursesAndKeepsNamesAsText) {
    options.plot = folder.path() / "plot.svg";
    run(R"(<object id="1" name="&lt;b&gt; &amp; &quot;é&quot;&#1;" type="camera_zone" width="99" height="99"/>)",
        "t,x,y\n0,500,800\n1,900,800\n");
    const std::string svg = read_file(options.plot);
    EXPECT_THAT(svg, HasSubstr(R"(>&#60;b&#62; &#38; "é"\x01</text>)"));
    EXPECT_THAT(svg, HasSubstr("walk.csv in map.tmx"));
    EXPECT_THAT(svg, HasSubstr(R"(class="wall" points="70.0,44.0 970.0,44.0 ")"));
    EXPECT_THAT(svg, HasSubstr(R"(class="target" points="210.6,269.0 )"));
}

TEST_F(TraceCommand, PlotsAPathOfOneRow) {
    options.plot = folder.path() / "plot.svg";
    run("", "t,x,y\n0,500,800\n");
    EXPECT_THAT(read_file(options.plot), testing::AllOf(testing::EndsWith("</svg>\n"), Not(HasSubstr("nan"))));
}

TEST_F(TraceCommand, WillNotPlotOverItsOwnInput) {
    options.plot = folder.path() / "walk.csv";
    EXPECT_THAT(run("", "t,x,y\n0,500,800\n"), HasSubstr("would overwrite an input"));
    EXPECT_EQ(read_file(options.path), "t,x,y\n0,500,800\n");
}

} // namespace
} // namespace hooke::test
