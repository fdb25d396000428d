#include "level/map_folder.hpp"

#include <hooke/core/file.hpp>
#include <hooke/level/terrain.hpp>
#include <hooke/level/world_map.hpp>

#include <gmock/gmock.h>

#include <random>
#include <utility>

namespace hooke::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

using Edits = std::initializer_list<std::pair<std::string_view, std::string_view>>;

class Ldtk : public testing::Test {
protected:
    /// keep.ldtk, with the first of each text replaced.
    WorldMap edited(Edits edits, const LoadOptions& options = {}) const {
        std::string text = read_file(fixture("keep.ldtk"));
        for (const auto& [from, to] : edits) {
            text.replace(text.find(from), from.size(), to);
        }
        return load_world(folder.write("keep.ldtk", text), options);
    }

    std::string refusal(std::string_view from, std::string_view to) const {
        return error_of([&] { edited({{from, to}}); });
    }

    /// A project of these levels, or of whatever else `body` says, with one layer and one tileset.
    WorldMap project(std::string_view body, std::string_view layer = "", int tile_side = 16) const {
        return load_world(
            folder.write("own.ldtk", fmt::format(R"({{"defs": {{"layers": [{{{} "uid": 1}}], "entities": [{{"uid": 2}}],
            "tilesets": [{{"uid": 3, "relPath": "tiles.png", "pxWid": 64, "pxHei": 32, "tileGridSize": {}}}]}}, {}}})",
                                                 layer, tile_side, body)));
    }

    /// A level of 48 x 32 px. `first` overrides what follows it.
    static std::string level(std::string_view name, std::string_view first = "") {
        return fmt::format(
            R"({{{1} "identifier": "{0}", "iid": "{0}-iid", "worldX": -1, "worldY": -1, "pxWid": 48, "pxHei": 32,
                             "layerInstances": []}})",
            name, first);
    }

    /// The room of one layer with these tiles, at 0,0.
    Room tiled_room(std::string_view tiles, std::string_view layer = "", int tile_side = 16) const {
        const std::string layers =
            fmt::format(R"("worldX": 0, "worldY": 0, "layerInstances": [{{"__identifier": "Art", "__type": "Tiles",
            "__gridSize": 16, "layerDefUid": 1, "__tilesetDefUid": 3, "gridTiles": [{}]}}],)",
                        tiles);
        return project(fmt::format(R"("levels": [{}])", level("A", layers)), layer, tile_side).rooms.at(0);
    }

    std::vector<Rect> solid_with(const std::vector<std::string>& names) const {
        std::vector<Rect> boxes;
        for (const Outline& rim : terrain(hall, SolidNames{world, names}).solid) {
            if (rim.bounds().min.y >= 32.0F) { // not the tile that is tagged solid
                boxes.push_back(rim.bounds());
            }
        }
        return boxes;
    }

    MapFolder folder;
    WorldMap world = load_world(fixture("keep.ldtk"));
    const Room& hall = world.room("Hall");
    const Room& attic = world.room("attic-iid");
};

TEST_F(Ldtk, LevelsAreRoomsWithTheirFieldsAndColours) {
    EXPECT_EQ(hall.bounds(), (Rect{{-64, 32}, {0, 64}}));
    EXPECT_EQ(hall.background, Color::rgb(0x102030));
    EXPECT_EQ(hall.properties.text("title"), "Große Halle");
    EXPECT_EQ(attic.bounds().size(), Vec2(40, 32));
    EXPECT_THAT(world.files, ElementsAre(fixture("keep.ldtk"), fixture("post.png"), fixture("tiles.png")));
    EXPECT_THAT(world.warnings, ElementsAre());
}

TEST_F(Ldtk, ADepthIsLaidApartWithAllThatIsInIt) {
    EXPECT_EQ(attic.depth, 1);
    EXPECT_GE(attic.bounds().min.x, hall.bounds().max.x + 4096);
    EXPECT_EQ(attic.bounds().min - attic.shift, Vec2(-32, 32));
    EXPECT_EQ(world.find("irongate")->properties.point("rest"), attic.bounds().min + 24.0F);
    EXPECT_EQ(edited({}, {.stack_depths = true}).room("Attic").bounds().min, Vec2(-32, 32));
}

TEST_F(Ldtk, LinearLayoutsTouchAndSeveralWorldsLieApart) {
    const std::string two = level("A") + "," + level("B");
    const WorldMap across = project(fmt::format(R"("worldLayout": "LinearHorizontal", "levels": [{}])", two));
    EXPECT_EQ(across.room("B").bounds().min, Vec2(48, 0));
    const WorldMap several = project(fmt::format(R"("worldLayout": null, "levels": [], "worlds": [
        {{"identifier": "Pit", "worldLayout": "LinearVertical", "levels": [{}]}},
        {{"identifier": "Sky", "worldLayout": "GridVania", "levels": [{}]}}])",
                                                 two, level("C")));
    EXPECT_EQ(several.room("B").bounds().min, Vec2(0, 32));
    EXPECT_EQ(several.room("C").world, "Sky");
    EXPECT_GE(several.room("C").bounds().min.x, 48 + 4096);
}

TEST_F(Ldtk, LevelsMayBeInFilesOfTheirOwnWhosePathsAreFromTheProject) {
    const auto own = folder.write("own/A.ldtkl", level("A", R"("bgRelPath": "post.png",
        "fieldInstances": [{"__identifier": "sign", "__type": "FilePath", "__value": "tiles.png"}],)"));
    const std::string levels =
        fmt::format(R"("levels": [{}])", level("A", R"("externalRelPath": "own/A.ldtkl", "layerInstances": null,)"));
    const Room room = project(levels).rooms.at(0);
    EXPECT_EQ(room.file, own.lexically_normal());
    EXPECT_EQ(room.properties.file("sign"), folder.path() / "tiles.png");
    EXPECT_EQ(room.layers.at(0).image->path, folder.path() / "post.png");
    EXPECT_THAT(error_of([&] { load_world(own); }), HasSubstr("open the project's .ldtk file"));
    std::filesystem::remove(own);
    EXPECT_THAT(error_of([&] { project(levels); }), ContainsRegex("own.ldtk:2: the level .*A.ldtkl is missing"));
}

TEST_F(Ldtk, EntitiesHangFromTheirPivotsAndAreFoundInAnyCase) {
    EXPECT_EQ(hall.point("start"), Vec2(-56, 42));
    EXPECT_EQ(hall.find("Start")->position, Vec2(-56, 48));
    EXPECT_EQ(edited({}, {.scale = 0.5F}).find("START")->outline().bounds(), (Rect{{-30, 18}, {-26, 24}}));
    const Object& gate = *attic.objects("IronGate").at(0);
    EXPECT_EQ(gate.kind, "irongate");
    EXPECT_EQ(gate.shape, Object::Shape::ellipse); // LDtk's own icons are no pictures
    EXPECT_EQ(gate.source.line, 65);
}

TEST_F(Ldtk, FieldsOfEveryTypeAreProperties) {
    const Properties& lever = world.find("lever-iid")->properties;
    EXPECT_EQ(world.object(*lever.object("opens")).uid, "gate-iid");
    EXPECT_EQ(lever.number("holdTime"), 1.5F);
    EXPECT_TRUE(lever.flag("stiff"));
    EXPECT_EQ(lever.color("glow"), Color::rgb(0xFF8000));
    EXPECT_EQ(lever.text("note", "none"), "none");
    EXPECT_EQ(lever.count("gives"), 3);
    EXPECT_EQ(lever.text("gives.2"), "Rope");
    EXPECT_EQ(lever.number("icon.x"), 48.0F);
    EXPECT_TRUE(lever.flag("tags.switch"));
}

TEST_F(Ldtk, AnArrayOfPointsDrawsACamerasRail) {
    const Object& rail = *hall.objects("camera_rail").at(0);
    EXPECT_EQ(rail.name, "along");
    EXPECT_EQ(rail.outline(), (Outline{{{-56, 40}, {-8, 40}}, false}));
    EXPECT_EQ(rail.properties.begin(), rail.properties.end());
    EXPECT_FALSE(rail.tile);
}

TEST_F(Ldtk, AnEntitysPictureFitsInsideItsBoxWhichCollidesWhole) {
    const Object& lever = *hall.find("lever");
    EXPECT_EQ(hall.place(lever).bounds(), (Rect{{-28, 40}, {-20, 48}}));
    EXPECT_EQ(hall.shapes("lever").at(0).bounds(), (Rect{{-28, 32}, {-20, 48}}));
    EXPECT_EQ(lever.opacity, 0.5F);

    const WorldMap covered = edited({{"FitInside", "Cover"}});
    const Object& cropped = *covered.find("lever");
    EXPECT_EQ(covered.rooms[0].place(cropped).bounds(), (Rect{{-28, 32}, {-20, 48}}));
    EXPECT_EQ(covered.rooms[0].tileset->tiles[cropped.tile.tile()].corner, Int2(20, 16));
}

TEST_F(Ldtk, APictureAtFullSizeHangsFromThePivotAndOnlyTheBoxCollides) {
    const WorldMap doubled = edited({{"FitInside", "FullSizeUncropped"}}, {.scale = 2.0F});
    EXPECT_EQ(doubled.rooms[0].place(*doubled.find("lever")).bounds(), (Rect{{-64, 64}, {-32, 96}}));
    EXPECT_EQ(doubled.rooms[0].shapes("lever").at(0).bounds(), (Rect{{-56, 64}, {-40, 96}}));
    EXPECT_THAT(doubled.warnings, ElementsAre());
}

TEST_F(Ldtk, ARepeatedPictureFillsItsBoxUnlessThatIsVast) {
    const WorldMap small = edited({{"FitInside", "Repeat"}});
    EXPECT_EQ(small.rooms[0].tileset->tiles[small.find("lever")->tile.tile()].size, Int2(8, 16));
    EXPECT_THAT(small.warnings, ElementsAre());
    const WorldMap vast =
        edited({{"FitInside", "Repeat"}, {R"("width": 8, "height": 16)", R"("width": 5000, "height": 4000)"}});
    EXPECT_EQ(vast.rooms[0].tileset->tiles[vast.find("lever")->tile.tile()].size, Int2(16, 16));
    EXPECT_THAT(vast.warnings, ElementsAre(HasSubstr(R"(keep.ldtk:43: the picture of this "Lever" is stretched)")));
}

TEST_F(Ldtk, ShapesAreFoundInAnyCase) {
    EXPECT_EQ(hall.shapes("Ladder").at(0).bounds(), (Rect{{-16, 32}, {0, 48}}));
    EXPECT_EQ(attic.shapes("IronGate").size(), 1U);
}

TEST_F(Ldtk, ValuesAndEnumTagsAreClasses) {
    EXPECT_EQ(hall.shapes("ladder").at(0).bounds(), (Rect{{-16, 32}, {0, 48}}));
    EXPECT_EQ(hall.shapes("spikes").size(), 2U);
    const Terrain ground = terrain(hall);
    ASSERT_EQ(ground.solid.size(), 1U);
    EXPECT_EQ(ground.solid[0].bounds(), (Rect{{-32, 16}, {-16, 32}}));
    EXPECT_EQ(ground.one_way.at(0).bounds(), (Rect{{-48, 32}, {-32, 48}}));
    const Layer& decor = hall.layer("Decor");
    EXPECT_EQ(hall.tileset->tiles[decor.cells.at({0, 0}).tile()].properties.text("data"), "rusty");
    EXPECT_TRUE(decor.properties.flag("y_sort"));
}

TEST_F(Ldtk, SolidNamesALayerAValueAGroupOrANumberButNeverThePictures) {
    const Rect bricks{{-64, 48}, {-16, 64}};
    EXPECT_THAT(solid_with({"BRICK"}), ElementsAre(bricks));
    EXPECT_THAT(solid_with({"masonry"}), ElementsAre(bricks));
    EXPECT_THAT(solid_with({"1"}), ElementsAre(bricks));
    EXPECT_THAT(solid_with({"4"}), ElementsAre(Rect{{-16, 48}, {0, 64}}));
    const std::vector<std::string> layer{"Walls"};
    const Terrain whole = terrain(hall, layer);
    EXPECT_TRUE(std::ranges::none_of(whole.solid, [](const Outline& rim) { return rim.contains({-56, 40}); }));
    EXPECT_TRUE(std::ranges::any_of(whole.solid, [](const Outline& rim) { return rim.contains({-8, 40}); }));
    EXPECT_THAT(error_of([&] { solid_with({"stone"}); }), HasSubstr(R"("brick" (IntGrid value))"));
}

TEST_F(Ldtk, ValuesShowTheirColoursOnlyInARoomWithoutTiles) {
    EXPECT_FALSE(hall.layer("Walls").visible);
    EXPECT_TRUE(attic.layer("Walls").visible);
    EXPECT_EQ(attic.tileset->tiles[attic.layer("Walls").cells.at({0, 1}).tile()].fill, Color::rgb(0x804030));
}

TEST_F(Ldtk, ABackdropIsScaledAndCropped) {
    const Layer& backdrop = attic.layers.front();
    EXPECT_EQ(backdrop.offset, attic.bounds().min - Vec2(8, 0));
    EXPECT_EQ(backdrop.image_scale, Vec2(2, 2));
    EXPECT_EQ(backdrop.clip, attic.bounds());
}

TEST_F(Ldtk, ParallaxIsMeasuredAsInTheEditor) {
    const Room scaled = tiled_room("", R"("parallaxFactorX": 0.25, "parallaxFactorY": -0.5,)");
    EXPECT_EQ(scaled.layers.at(0).parallax, Vec2(0.75F, 1.5F));
    EXPECT_EQ(scaled.layers[0].parallax_scale, 0.75F);
    EXPECT_EQ(scaled.parallax_origin + scaled.layers[0].parallax_origin, Vec2(0, 0));
    const Room plain = tiled_room("", R"("parallaxFactorX": 0.25, "parallaxScaling": false,)");
    EXPECT_EQ(plain.layers.at(0).parallax_scale, 1.0F);
    EXPECT_EQ(plain.parallax_origin + plain.layers[0].parallax_origin, Vec2(24, 16));
}

TEST_F(Ldtk, ATileOfAnotherSizeThanItsGridHangsFromTheLayersPivot) {
    for (const auto& [pivot, corner] :
         {std::pair{"", Vec2{16, 0}}, {R"("tilePivotX": 0.5, "tilePivotY": 1,)", {8, -16}}}) {
        const Room room = tiled_room(R"({"px": [16, 0], "src": [32, 0]})", pivot, 32);
        const Layer& layer = room.layers.at(0);
        EXPECT_EQ(room.place(layer, {1, 0}, layer.cells.at({1, 0})).bounds(), Rect::at(corner, {32, 32}));
    }
}

TEST_F(Ldtk, StackedTilesKeepTheirPlaceFlipsOpacityAndOrder) {
    struct Drawn {
        Rect box;
        int id = 0;
        float opacity = 1.0F;
        bool mirrored = false;
        bool operator==(const Drawn&) const = default;
    };
    std::mt19937 random{7};
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    std::vector<Drawn> written;
    std::string tiles;
    for (int count = 0; count < 150; ++count) {
        const Int2 at = Int2{below(6), below(6)} * 16 + (count % 3 == 0 ? Int2{below(31), below(31)} - 15 : Int2{});
        const Drawn& tile =
            written.emplace_back(Drawn{Rect::at(at, {16, 16}), below(8), count % 5 == 0 ? 0.5F : 1.0F, below(2) == 1});
        tiles += fmt::format(R"({}{{"px": [{}, {}], "src": [{}, {}], "a": {}, "f": {:d}}})", count == 0 ? "" : ",",
                             at.x, at.y, tile.id % 4 * 16, tile.id / 4 * 16, tile.opacity, tile.mirrored);
    }
    const Room room = tiled_room(tiles);
    std::vector<Drawn> painted;
    std::vector<PlacedTile> placed;
    for (const Layer& layer : room.layers) {
        room.tiles_in(layer, Rect{}.grown(500), placed);
        for (const auto& [tile, place] : placed) {
            painted.push_back({place.bounds(), room.tileset->tiles[tile].id, layer.opacity, place.across.x < 0.0F});
        }
    }
    ASSERT_EQ(painted.size(), written.size());
    for (int pixel = 0; pixel < 40 * 40; ++pixel) {
        const Vec2 point = Vec2{Int2{pixel % 40, pixel / 40} * 3} - 14.5F;
        const auto over_point = [&](std::vector<Drawn> all) {
            std::erase_if(all, [&](const Drawn& tile) { return !tile.box.contains(point); });
            return all;
        };
        ASSERT_TRUE(over_point(painted) == over_point(written)) << point.x << "," << point.y;
    }
}

TEST_F(Ldtk, LayersWithDifferentGridsMakeOneGround) {
    const WorldMap fine = edited({{R"("__gridSize": 16, "__cWid": 4)", R"("__gridSize": 8, "__cWid": 4)"},
                                  {R"("__pxTotalOffsetX": 0, "__pxTotalOffsetY": -16)", R"("__pxTotalOffsetX": -8)"}});
    const std::vector<std::string> names{"brick"};
    const Terrain ground = terrain(fine.rooms[0], names);
    ASSERT_EQ(ground.solid.size(), 1U);
    EXPECT_EQ(ground.solid[0].bounds(), (Rect{{-64, 32}, {-24, 48}}));
    EXPECT_EQ(ground.solid[0].points.size(), 6U);
}

TEST_F(Ldtk, TheHashFollowsPlayAndNotLooks) {
    EXPECT_EQ(
        edited({{R"("px": [3, 14])", R"("px": [40, 0])"}, {"#102030", "#ffffff"}, {R"("cx": 3)", R"("cx": 2)"}}).hash(),
        world.hash());
    for (const auto& [from, to] :
         Edits{{"[0, 3, 0, 2", "[0, 3, 0, 1"}, {"[8, 16]", "[9, 16]"}, {"1.5 }", "2 }"}, {"-64", "-48"}}) {
        EXPECT_NE(edited({{from, to}}).hash(), world.hash()) << from;
    }
}

TEST_F(Ldtk, AProjectMayBeSavedAsJsonWithAMarkAndWindowsLineEnds) {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : read_file(fixture("keep.ldtk"))) {
        text += letter == '\n' ? "\r\n" : std::string{letter};
    }
    EXPECT_EQ(load_world(folder.write("keep.json", text)).hash(), world.hash());
}

TEST_F(Ldtk, RefusesWhatIsWrongWithItsLine) {
    EXPECT_THAT(refusal("1.5.3", "0.9.3"), HasSubstr("keep.ldtk:2: this project is from LDtk 0.9.3"));
    EXPECT_THAT(refusal("tiles.png", "gone.png"), ContainsRegex("keep.ldtk:25: the image .*gone.png is missing"));
    EXPECT_THAT(refusal("-64", R"("west")"), HasSubstr(R"(keep.ldtk:33: "worldX" holds "west"; it must be a number)"));
    EXPECT_THAT(refusal("16,\n", "-1\n,"), HasSubstr(R"(keep.ldtk:4: "defaultGridSize" holds -1)"));
    EXPECT_THAT(refusal(R"("iid": "start-iid",)", ""), HasSubstr(R"(keep.ldtk:42: "iid" is missing)"));
    EXPECT_THAT(refusal("[8, 16]", "[8]"), HasSubstr(R"(:42: "px" holds [...]; it must be an array of 2 numbers)"));
    EXPECT_THAT(refusal("[0, 3, 0, 2", "[0, 9, 0, 2"), HasSubstr(":56: this IntGrid holds the value 9"));
    EXPECT_THAT(refusal("[0, 3, 0, 2", "[0, 2"), HasSubstr(":56: this IntGrid has 6 values for its 4 x 2 cells"));
    EXPECT_THAT(refusal(R"("__tilesetDefUid": 20)", R"("__tilesetDefUid": 7)"),
                HasSubstr(":52: the project has no tileset"));
    EXPECT_THAT(refusal(R"("worlds": [])", R"("worlds": [)"), HasSubstr("broken JSON"));
    EXPECT_THAT(error_of([&] { load_world(folder.write("other.ldtk", "[1]")); }), HasSubstr("no LDtk project"));
}

TEST_F(Ldtk, RefusesWhatPassesALimit) {
    EXPECT_THAT(refusal("-64", "9999990"), HasSubstr("this level reaches further than"));
    EXPECT_THAT(refusal(R"("pxWid": 64, "pxHei": 32, "tileGridSize": 16)",
                        R"("pxWid": 65536, "pxHei": 65536, "tileGridSize": 1)"),
                HasSubstr("would pass the limit of 512 MB"));
    std::string pile = R"({"px": [0, 0], "src": [0, 0]})";
    for (int doubling = 0; doubling < 9; ++doubling) {
        pile += "," + pile;
    }
    EXPECT_THAT(error_of([&] { tiled_room(pile); }), HasSubstr("more than 256 deep"));
}

} // namespace
} // namespace hooke::test
