#include "level/map_folder.hpp"

#include <hooke/level/world_map.hpp>

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

class TiledProject : public testing::Test {
protected:
    void write_project(std::string_view types) const {
        folder.write("game.tiled-project", fmt::format("{{\"folders\": [\".\"], \"propertyTypes\": [\n{}]}}", types));
    }

    void write_usual_project() const {
        write_project(R"(
            {"name": "loot", "type": "class", "members": [{"name": "coins", "type": "int", "value": 5},
                                                          {"name": "gems", "type": "int", "value": 1}]},
            {"name": "chest", "type": "class", "members": [{"name": "locked", "type": "bool", "value": true},
                {"name": "lid", "type": "file", "value": "post.png"},
                {"name": "inside", "type": "class", "propertyType": "loot", "value": {"gems": 2}}]},
            {"name": "spikes", "type": "class", "members": [{"name": "sharp", "type": "bool", "value": true}]},
            {"name": "mood", "type": "enum", "values": ["calm", "wild"]})");
    }

    MapFolder folder;
};

TEST_F(TiledProject, GivesDefaultsToAllThatHasAClass) {
    write_usual_project();
    const Level level =
        folder.load(object_layer(R"(<object id="1" type="chest"/><object id="2" type="chest"><properties>
        <property name="locked" type="bool" value="false"/>
        <property name="bonus" type="class" propertytype="loot"><properties><property name="coins" value="9"/></properties></property>
        </properties></object>)",
                                 R"(class="spikes")"),
                    R"(class="loot")");
    const Properties& plain = level.object(1).properties;
    EXPECT_TRUE(plain.flag("locked"));
    EXPECT_EQ(plain.number("inside.coins"), 5.0F);
    EXPECT_EQ(plain.number("inside.gems"), 2.0F);
    EXPECT_EQ(plain.file("lid"), folder.path() / "post.png");
    const Properties& edited = level.object(2).properties;
    EXPECT_FALSE(edited.flag("locked", true));
    EXPECT_EQ(edited.number("bonus.coins"), 9.0F);
    EXPECT_EQ(edited.number("bonus.gems"), 1.0F);
    EXPECT_EQ(level.properties.number("coins"), 5.0F);
    EXPECT_TRUE(level.layers[0].properties.flag("sharp"));
    EXPECT_TRUE(level.tileset->tiles[spikes - 1].properties.flag("sharp"));
    EXPECT_THAT(level.files, testing::Contains(folder.path() / "game.tiled-project"));
}

TEST_F(TiledProject, IsFoundAboveTheMapAndLeavesItsHashAlone) {
    const auto map = folder.write("caves/deep/map.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <objectgroup><object id="1" type="chest"/></objectgroup></map>)");
    const std::uint64_t before = load_level(map).hash();
    write_usual_project();
    EXPECT_TRUE(load_level(map).object(1).properties.flag("locked"));
    EXPECT_EQ(load_level(map).hash(), before);
}

TEST_F(TiledProject, HookesOwnDoesNotOverrideWhatTheMapImplies) {
    std::filesystem::copy(HOOKE_SOURCE_DIR "/assets/hooke.tiled-project", folder.path());
    const Level level = folder.load(object_layer(R"(<object id="1" type="camera_attractor"/>
        <object id="2" type="camera_wall"/><object id="3" type="camera_bounds"/>)"));
    EXPECT_EQ(level.object(1).properties.number("strength"), 0.5F);
    EXPECT_FALSE(level.object(1).properties.find("radius"));
    EXPECT_FALSE(level.object(2).properties.find("mask"));
    EXPECT_FALSE(level.object(3).properties.find("mask"));
}

TEST_F(TiledProject, RefusesAClassThatHoldsItself) {
    write_project(
        R"({"name": "a", "type": "class", "members": [{"name": "b", "type": "class", "propertyType": "a", "value": {}}]})");
    EXPECT_THAT(folder.refusal(object_layer(R"(<object type="a"/>)")),
                testing::HasSubstr(R"(game.tiled-project:2: the class "a" holds itself)"));
}

} // namespace
} // namespace hooke::test
