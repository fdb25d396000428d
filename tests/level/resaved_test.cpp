#include "map_folder.hpp"

#include <hooke/level/level.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string as_utf16(std::string_view ascii) {
    std::string wide = "\xFF\xFE";
    for (const char letter : ascii) {
        wide += {letter, '\0'};
    }
    return wide;
}

std::uint64_t hash_of(std::string_view bytes) { return load_level(MapFolder{}.write("copy", bytes)).hash(); }

TEST(Resaved, AByteOrderMarkAndCrlfChangeNothing) {
    for (const char* name : {"yard.tmx", "yard.tmj", "encodings.tmx"}) {
        const std::string clean = read_file(fixture(name));
        EXPECT_EQ(hash_of("\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n")), hash_of(clean)) << name;
    }
}

TEST(Resaved, Utf16XmlChangesNothing) {
    const std::string clean = read_file(fixture("encodings.tmx"));
    EXPECT_EQ(hash_of(as_utf16(clean)), hash_of(clean));
}

TEST(Resaved, Utf16JsonNamesTheCause) {
    EXPECT_THAT(MapFolder{}.file_refusal(as_utf16(read_file(fixture("endless.tmj")))), testing::HasSubstr("UTF-16"));
}

TEST(Resaved, XmlInACodePageIsReadIfItSaysSoAndElseNamesTheCause) {
    const std::string clean = read_file(fixture("yard.tmx"));
    const std::string latin = replaced(clean, "é", "\xE9");
    EXPECT_EQ(hash_of(replaced(latin, "UTF-8", "ISO-8859-1")), hash_of(clean));
    EXPECT_THAT(MapFolder{}.file_refusal(latin), testing::HasSubstr("file.tmx:7: it is not UTF-8"));
}

TEST(Resaved, PathsMayHaveBackslashesAndAnyLetters) {
    const MapFolder folder;
    folder.write(u8"niveaux été/部品/set.tsx",
                 R"(<tileset tilewidth="8" tileheight="8"><image source="..\..\tiles.png"/></tileset>)");
    const auto map = folder.write(u8"niveaux été/map.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="部品\set.tsx"/></map>)");
    EXPECT_EQ(load_level(map).tileset->images.at(0).path, folder.path() / "tiles.png");
}

TEST(Hash, ChangesWithWhatAffectsPlay) {
    const std::string clean = read_file(fixture("yard.tmx"));
    for (const auto& [from, to] : {std::pair{"1,1,4", "1,0,4"},
                                   {"2147483650", "2"},
                                   {"x=\"8\"", "x=\"8.5\""},
                                   {"9.50", "9.6"},
                                   {"class=\"solid\"", ""},
                                   {"10.5,-3", "10.5,3"},
                                   {"offsety=\"32\"", ""}}) {
        EXPECT_NE(hash_of(replaced(clean, from, to)), hash_of(clean)) << from;
    }
    EXPECT_NE(load_level(fixture("yard.tmx"), {.scale = 2.0F}).hash(), hash_of(clean));
}

TEST(Hash, IgnoresLooksAndTheCamera) {
    const std::string clean = read_file(fixture("yard.tmx"));
    const std::string zone = R"(<object id="9" type="camera_zone" width="5" height="5"/>)";
    const std::string directed =
        replaced(clean, "</objectgroup>", zone + "</objectgroup>" + object_layer(zone, "name='Camera'"));
    EXPECT_EQ(hash_of(replaced(directed, "opacity=\"0.5\"", "tintcolor='#ff0000'")), hash_of(clean));
}

TEST(Hash, IgnoresTheLightsOfALitLevel) {
    const std::string lamp = object_layer(R"(<object id="9" type="light"/>)");
    const std::string dusk = R"(<properties><property name="ambient_light" value="#404040"/></properties>)";
    const auto hash_with = [](const std::string& more) { return MapFolder{}.load(tile_layer("1") + more).hash(); };
    EXPECT_EQ(hash_with(dusk + lamp), hash_with(""));
    EXPECT_NE(hash_with(lamp), hash_with("")); // then it is the game's own
}

} // namespace
} // namespace hooke::test
