#include "render.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/render/picture.hpp>

namespace hooke::test {
namespace {

class RenderCommand : public testing::Test {
protected:
    void SetUp() override { save_png(Picture{{8, 8}, ink}, image); }

    static constexpr Color ink = Color::rgb(0x20C040);

    ScratchFolder folder;
    std::filesystem::path image = folder.path() / "tile.png";
    std::filesystem::path out = folder.path() / "out.png";
    std::filesystem::path level = folder.write("map.tmx", R"(
        <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" backgroundcolor="#ff0000">
         <tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="tile.png"/></tileset>
         <layer width="2" height="1"><data encoding="csv">1,0</data></layer>
         <objectgroup><object id="1" gid="1" x="8" y="8"/></objectgroup>
        </map>)");
};

TEST_F(RenderCommand, DrawsTheWholeMapWithItsObjects) {
    render_command({.level = level, .out = out});
    EXPECT_EQ(load_picture(out), Picture({16, 8}, ink));
}

TEST_F(RenderCommand, DrawsARegionWithoutObjectsOnAClearBackground) {
    render_command({.level = level, .out = out, .region = {7, 0, 2, 1}, .no_objects = true});
    EXPECT_THAT(load_picture(out).pixels(), testing::ElementsAre(ink, Color{0, 0, 0, 0}));
}

TEST_F(RenderCommand, NeverWritesOverTheLevelsOwnImage) {
    EXPECT_THAT(error_of([&] { render_command({.level = level, .out = image}); }), testing::HasSubstr("another name"));
    EXPECT_EQ(load_picture(image), Picture({8, 8}, ink));
}

} // namespace
} // namespace hooke::test
