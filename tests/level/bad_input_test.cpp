#include "map_folder.hpp"

#include <hooke/core/random.hpp>
#include <hooke/level/terrain.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

std::string data_layer(std::string_view size, std::string_view format, std::string_view data) {
    return fmt::format(R"(<layer width="{0}" height="{0}"><data {1}>{2}</data></layer>)", size, format, data);
}

class BadInput : public testing::Test, public MapFolder {};

TEST_F(BadInput, AFileCutOffAnywhereIsRefused) {
    for (const char* name : {"yard.tmx", "yard.tmj"}) {
        const std::string whole = read_file(fixture(name));
        for (std::size_t length = 0; length < whole.size() - 1; length += 13) {
            EXPECT_THAT(
                file_refusal(whole.substr(0, length)),
                testing::AnyOf(ContainsRegex("file.tmx.*cut off"), ContainsRegex("file.tmx.*neither XML nor JSON")))
                << length;
        }
    }
}

TEST_F(BadInput, BrokenSyntaxNamesItsLine) {
    EXPECT_THAT(refusal("<layer width=4/>"), HasSubstr("map.tmx:2: broken XML"));
    EXPECT_THAT(file_refusal("{\n\"width\": 1,5\n}"), HasSubstr("file.tmx:2: broken JSON"));
}

TEST_F(BadInput, AnotherKindOfFileIsNamed) {
    EXPECT_THAT(error_of([] { load_level(fixture("tiles.tsx")); }),
                HasSubstr(R"(expected a Tiled map, but this file holds "tileset")"));
    EXPECT_THAT(error_of([] { load_level(fixture("absent.tmx")); }), HasSubstr("absent.tmx: cannot read it"));
}

TEST_F(BadInput, OtherOrientationsAreRefusedByName) {
    EXPECT_THAT(refusal("", R"(orientation="hexagonal")"), HasSubstr("this map is hexagonal"));
    EXPECT_THAT(refusal("", R"(orientation="staggered")"), HasSubstr("isometric"));
}

TEST_F(BadInput, AMissingFileIsNamedWithWhatAsksForIt) {
    EXPECT_THAT(refusal(R"(<tileset firstgid="200" source="gone.tsx"/>)"),
                ContainsRegex("map.tmx:2: the tileset .*gone.tsx is missing"));
    EXPECT_THAT(refusal(object_layer(R"(<object template="gone.tx"/>)")), HasSubstr("gone.tx is missing"));
    EXPECT_THAT(refusal(R"(<imagelayer><image source="gone.png"/></imagelayer>)"), HasSubstr("gone.png is missing"));
    std::filesystem::remove(path() / "tiles.png");
    EXPECT_THAT(refusal(""), ContainsRegex("tiles.tsx:3: the image .*tiles.png is missing"));
}

TEST_F(BadInput, ATileIdInNoTilesetIsRefused) {
    EXPECT_THAT(refusal(tile_layer("19")), HasSubstr("map.tmx:2: tile id 9 is in none of the tilesets"));
    EXPECT_THAT(refusal(object_layer(R"(<object gid="104"/>)")), HasSubstr("tile id 104"));
}

TEST_F(BadInput, AFileThatNamesItselfIsRefused) {
    write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    write("loop.tsx", R"(<tileset source="loop.tsx"/>)");
    EXPECT_THAT(refusal(object_layer(R"(<object template="loop.tx"/>)")),
                HasSubstr("loop.tx:1: a template cannot name"));
    EXPECT_THAT(refusal(R"(<tileset firstgid="200" source="loop.tsx"/>)"),
                HasSubstr("loop.tsx:1: a tileset file cannot name"));
}

TEST_F(BadInput, DataMustFitItsLayerExactly) {
    const std::string_view zlib = R"(encoding="base64" compression="zlib")";
    const std::string_view zstd = R"(encoding="base64" compression="zstd")";
    EXPECT_THAT(refusal(data_layer("1", zlib, "eJxjYBgFo2AUjFQAAAQAAAE=")),
                HasSubstr("room for 1 cells, but its data holds more"));
    EXPECT_THAT(refusal(data_layer("1", zstd, "KLUv/SBAAwIAAA==")), HasSubstr("holds more"));
    EXPECT_THAT(refusal(data_layer("2", "encoding='csv'", "1,1,1")), HasSubstr("holds 3"));
    EXPECT_THAT(refusal(data_layer("2", "encoding='csv'", "1,1,1,1,1,1")), HasSubstr("holds more"));
}

TEST_F(BadInput, DamagedDataIsRefused) {
    EXPECT_THAT(refusal(data_layer("2", "encoding='csv'", "1,-1,1,1")), HasSubstr(R"(cell 2 of this layer is "-1")"));
    EXPECT_THAT(refusal(data_layer("2", "encoding='base64'", "AA*A")), HasSubstr("not Base64"));
    EXPECT_THAT(refusal(data_layer("16", "encoding='base64' compression='zlib'", "eJxjYBgF")),
                HasSubstr("damaged or cut off"));
    EXPECT_THAT(refusal(data_layer("2", "encoding='base64' compression='lz4'", "")), HasSubstr("unknown compression"));
}

TEST_F(BadInput, NumbersMustBeFiniteAndWithinTheWorld) {
    for (const char* number : {"nan", "inf", "1e999", "1e30", "1,5", "3px"}) {
        EXPECT_THAT(refusal(object_layer(fmt::format("<object x='{}'/>", number))),
                    HasSubstr(fmt::format(R"("x" is "{}")", number)));
    }
    EXPECT_THAT(refusal(object_layer("<object><polygon points='0,0 nan,1'/></object>")), HasSubstr("nan,1"));
    EXPECT_THAT(refusal(object_layer("<object x='9e6' width='9e6'/>")), HasSubstr("further than"));
    EXPECT_THAT(refusal("<properties><property name='a' type='float' value='inf'/></properties>"),
                HasSubstr("no finite number"));
    EXPECT_THAT(file_refusal(R"({"width": 1e999})"), HasSubstr("overflow"));
}

TEST_F(BadInput, TheScaleMustBeSensible) {
    for (const float scale : {0.0F, -1.0F, 1e9F, std::nanf("")}) {
        EXPECT_THAT(error_of([&] { load("", "", scale); }), HasSubstr("must be from 0.01 to 100"));
    }
}

TEST_F(BadInput, AbsurdSizesAreRefusedBeforeTheyAreAllocated) {
    EXPECT_THAT(refusal(data_layer("100000", "encoding='csv'", "1")), HasSubstr("the level is too large"));
    EXPECT_THAT(refusal(data_layer("4000000000", "encoding='csv'", "1")), HasSubstr("from 0 to 1000000"));
    write("huge.bmp", "");
    EXPECT_THAT(
        refusal(
            R"(<tileset firstgid="200" tilewidth="1" tileheight="1"><image source="huge.bmp" width="65536" height="65536"/></tileset>)"),
        HasSubstr("the level is too large"));
}

TEST_F(BadInput, CopiesOfATemplateCountTowardsTheLimit) {
    write("heavy.tx", fmt::format("<template><object name='{}'/></template>", repeated("0123456789", 100'000)));
    EXPECT_THAT(refusal(object_layer(repeated("<object template='heavy.tx'/>", 1000))),
                HasSubstr("the level is too large"));
}

TEST_F(BadInput, AbsurdNestingIsRefused) {
    EXPECT_THAT(refusal(repeated("<group>", 20'000) + repeated("</group>", 20'000)),
                HasSubstr("groups nest too deeply"));
    EXPECT_THAT(refusal(repeated("<properties><property>", 20'000) + repeated("</property></properties>", 20'000)),
                HasSubstr("properties nest too deeply"));
    EXPECT_THAT(file_refusal(repeated(R"({"layers":[)", 20'000)), HasSubstr("nests too deeply"));
}

TEST_F(BadInput, JsonThatEndsInEndlessBlankLinesIsRefusedEarly) {
    EXPECT_THAT(file_refusal("{" + std::string(2'000'000, '\n')), HasSubstr("passes the limit of 16 MB"));
}

TEST_F(BadInput, AScribbleOfAPolygonIsRefused) {
    Random random{3};
    std::string points;
    for (int count = 0; count < 5000; ++count) {
        points += fmt::format("{},{} ", random.below(5000), random.below(5000));
    }
    const Level level = load(object_layer(fmt::format("<object type='solid'><polygon points='{}'/></object>", points)));
    EXPECT_THAT(error_of([&] { terrain(level); }), HasSubstr("too tangled"));
}

} // namespace
} // namespace hooke::test
