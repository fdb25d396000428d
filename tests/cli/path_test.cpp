#include "path.hpp"
#include "support/matchers.hpp"

#include <string>

namespace hooke::test {
namespace {

Path path_of(std::string_view text) { return Path{parse_path(text, "walk.csv")}; }

TEST(PathFile, ReadsTheSameHoweverItWasSaved) {
    const std::vector<PathRow> expected{{.position = {1, 2}}, {.time = 0.5, .position = {3.5F, -4}, .teleport = true}};
    for (const std::string_view text : {
             "t,x,y,teleport\n0,1,2,0\n0.5,3.5,-4,1\n",
             "\xEF\xBB\xBFt,x,y,teleport\r\n0,1,2,0\r\n0.5,3.5,-4,1",
             "t,x,y,teleport\r0,1,2,\r.5,+3.5,-4e0,1.0\r",
             "\"T\",\"X\",\"Y\",\"Teleport\"\n\"0\",\"1\",\"2\",FALSE\n\"0.5\",\"3.5\",\"-4\",TRUE\n",
             "\n  teleport , y , x , t\n\n  0 , 2 , 1 , 0\n,,,\n  1 , -4 , 3.5 , 0.5\n\n",
             "# a walk, then a jump\nt,x,y,teleport # columns\n0,1,2,0\n#0.2,9,9,0\n0.5,3.5,-4,1 # there\n",
             "; a walk\nt,x,y,teleport\n0,1,2,0 ; here, at first\n0.5,3.5,-4,1\n",
             "sep=;\nt;x;y;teleport\n0;1;2;0\n;;;\n0.5;3.5;-4;1\n",
             "t\tx\ty\tteleport\n0\t1\t2\t\n0.5\t3.5\t-4\t1\n",
             "t,x,y,teleport,\n0,1,2,0,\n0.5,3.5,-4,1,\n",
         }) {
        EXPECT_TRUE(parse_path(text, "walk.csv") == expected) << text;
    }
}

TEST(PathFile, ExtraColumnsAreIgnoredWhateverTheyHold) {
    std::vector<std::string> ignored;
    const std::string text = ",t,room,x,y,z,note\n7,0,#ff0000,1,2,3,\"up; then,\n\"\"left\"\"\"\n8,1,\"a # b\",3,4,," +
                             std::string(500, 'w') + "\n";
    EXPECT_EQ(parse_path(text, "walk.csv", &ignored), parse_path("t,x,y\n0,1,2\n1,3,4\n", "walk.csv"));
    EXPECT_THAT(ignored, testing::ElementsAre("room", "z", "note"));
}

TEST(PathFile, EachFaultIsNamedWithItsLine) {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "walk.csv: the path has no rows"},
        {"t,x,y\n", "walk.csv: the path has no rows"},
        {"\xFF\xFEt\0,\0x\0"s, "UTF-16"},
        {"0,1,2\n", "walk.csv:1: the header is missing"},
        {"t,x\n0,1\n", "no column \"y\""},
        {"t,x,y,zom\n", R"(walk.csv:1: unknown column "zom" in the header; did you mean "zoom"?)"},
        {"t,x,y,OnGround\n", R"(did you mean "on_ground"?)"},
        {"t,x,y,note\n0,1,2,\"a\nb\"\n1,1,2,\"c\n2,1,2,d\n", "walk.csv:4: a cell opens a quote"},
        {"t,x,y,X\n", "\"X\" comes twice"},
        {"t,x,y\r\n\r\n0,nan,2\r\n", "walk.csv:3: x is \"nan\", which is not a number"},
        {"t,x,y\n0,1,2\n#N/A,1,2\n", "walk.csv:3: t is \"#N/A\""},
        {"t,x,y,trauma\n0,1,2,#DIV/0!\n", "walk.csv:2: trauma is \"#DIV/0!\""},
        {"t,x,y\n0,1,\n", "y is empty"},
        {"t,x,y\n0,1\n", "has 2 cells, but the header has 3"},
        {"t,x,y\n0,1,5,2\n", "not a comma"},
        {"t;x;y\n0;1,5;2\n", "write a decimal point"},
        {"t,x,y\n0,12px,2\n", "no unit"},
        {"t,x,y,\n0,1,2,3\n", "a column without a name"},
        {"t,x,y\n1,1,2\n0.5,1,2\n", "walk.csv:3: t goes backwards"},
        {"t,x,y\n1,1,2\n1,5,2\n", "mark the row as a teleport"},
        {"t,x,y\n0,1,2\n1e9,1,2\n", "from 0 to 3600"},
        {"t,x,y\n0,1e30,2\n", "out of range"},
        {"t,x,y,zoom\n0,1,2,0\n", "zoom is 0"},
        {"t,x,y,teleport\n0,1,2,2\n", "teleport is a switch"},
        {std::string(100000, 'x'), "too long"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&fault] { path_of(fault.first); }), testing::HasSubstr(fault.second));
    }
}

TEST(ScriptedPath, JoinsRowsByStraightLinesAndTheShorterArc) {
    const PathMoment moment = path_of("t,x,y,angle,zoom\n0,0,0,350,1\n2,100,-40,10,3\n").at(0.5);
    EXPECT_THAT(moment.target.position, is_near({25, -10}));
    EXPECT_THAT(moment.target.velocity, is_near({50, -20}));
    EXPECT_FLOAT_EQ(moment.angle, 355);
    EXPECT_FLOAT_EQ(moment.zoom, 1.5F);
}

TEST(ScriptedPath, StandsStillBeyondItsEnds) {
    const Path path = path_of("t,x,y\n1,10,0\n2,20,0\n");
    EXPECT_EQ(path.at(0).target.position.x, 10);
    EXPECT_EQ(path.at(0).target.velocity.x, 0);
    EXPECT_EQ(path.at(5).target.position.x, 20);
}

TEST(ScriptedPath, HoldsUntilATeleportWhoseTimeWasRoundedUp) {
    const Path path = path_of("t,x,y,teleport\n0,10,0,0\n0.066667,900,0,1\n");
    EXPECT_EQ(path.at(3.9 / 60).target.position.x, 10);
    EXPECT_EQ(path.at(4.0 / 60).target.position.x, 900);
    EXPECT_EQ(path.at(4.0 / 60).target.teleports, 1);
}

TEST(ScriptedPath, IsOnTheGroundWhereItIsLevelUnlessItSaysOtherwise) {
    const Path path = path_of("t,x,y,on_ground\n0,0,0,\n1,9,0,\n1.4,9,-50,\n1.5,9,-50,\n2,9,0,1\n3,99,20,\n");
    EXPECT_TRUE(path.at(0.5).target.on_ground);
    EXPECT_FALSE(path.at(1.2).target.on_ground);
    EXPECT_FALSE(path.at(1.45).target.on_ground);
    EXPECT_TRUE(path.at(2.5).target.on_ground);
}

} // namespace
} // namespace hooke::test
