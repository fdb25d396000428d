#include "check.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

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
        const std::string error = error_of([this] { check_command(options); });
        const std::string printed = testing::internal::GetCapturedStdout();
        return printed.empty() ? error : printed;
    }

    ScratchFolder folder;
    CheckOptions options;
};

TEST_F(CheckCommand, SaysSoWhenTheViewFits) {
    EXPECT_EQ(run(R"(<object id="1" type="camera_bounds" width="800" height="400"/>)"), "The view fits everywhere.\n");
}

TEST_F(CheckCommand, SaysWhereAndHowFarTheViewPullsIn) {
    options.settings.assignments = {"view.height=400"};
    EXPECT_THAT(run(""), testing::AllOf(HasSubstr("pulls in to 1.25x"), HasSubstr("x 0 to 1600, y 0 to 320"),
                                        HasSubstr("100.0% of the open space")));
}

TEST_F(CheckCommand, SaysHowFarTheViewOverhangs) {
    options.settings.assignments = {"walls.max_pull_in=1"};
    EXPECT_THAT(run(""), HasSubstr("overhangs by 20 px"));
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
    EXPECT_THAT(report, testing::AllOf(HasSubstr("sky.png"), Not(HasSubstr("The view"))));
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
