#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace hooke::test {
namespace {

struct TileObjects : testing::Test, TestGame {
    /// Loads one object, from (100, 100) to (132, 132), of a 16 px tile of class `trap` with these shapes.
    void load_trap(std::string_view shapes) {
        load(fmt::format(R"(<tileset firstgid="3" tilewidth="16" tileheight="16"><tile id="0" type="trap">
            <properties><property name="sound" value="snap"/></properties><image source="red.png"/>
            <objectgroup>{}</objectgroup></tile></tileset>
            <objectgroup><object id="1" gid="3" x="100" y="132" width="32" height="32"/></objectgroup>)",
                         shapes));
    }

    static constexpr std::string_view base_and_tip = R"(<object y="12" width="16" height="4"/>
        <object type="tip" x="6" width="4" height="4"><properties><property name="harm" value="3"/></properties></object>)";
};

TEST_F(TileObjects, EachClassOfShapeBecomesASensorWithItsProperties) {
    load_trap(base_and_tip);
    scene.on_enter("trap", "tip", [] {});
    tick();
    EXPECT_EQ(scene.entities("trap").at(0).bounds(), (Rect{{100, 124}, {132, 132}}));
    const Entity tip = scene.entities("tip").at(0);
    EXPECT_EQ(tip.bounds(), (Rect{{112, 100}, {120, 108}}));
    EXPECT_EQ(tip.object().properties.number("harm"), 3);
    EXPECT_EQ(tip.object().properties.text("sound"), "snap");
}

TEST_F(TileObjects, ASensorMovesAndEndsWithTheEntitySpawnedFromItsObject) {
    load_trap(base_and_tip);
    scene.on_enter("hero", "tip", [] {});
    tick();
    const Entity trap = scene.spawn_each("trap", {.body = Body::kinematic}).at(0);
    trap.move_to(trap.position() + Vec2{50, 0});
    tick();
    ASSERT_EQ(scene.entities("tip").size(), 1U);
    EXPECT_EQ(scene.entities("tip")[0].bounds().min, Vec2(162, 100));
    trap.destroy();
    tick();
    EXPECT_TRUE(scene.entities("tip").empty());
}

TEST_F(TileObjects, APictureThatIsOffCentreStaysPutWhenItIsSpawned) {
    load(R"(<tileset firstgid="3" tilewidth="16" tileheight="16"><tileoffset x="3" y="-5"/>
              <image source="red.png"/></tileset>
            <objectgroup><object id="1" type="post" gid="2147483651" x="200" y="200" width="32" height="16"
                                 rotation="90"/>
            </objectgroup>)");
    const Picture as_object = picture();
    ASSERT_EQ(count_of(as_object, red), 32 * 16);
    EXPECT_THAT(scene.spawn_each("post").at(0).position(), is_near({208, 216}, 0.01F));
    EXPECT_EQ(extent_of(picture(), red), extent_of(as_object, red));
}

TEST_F(TileObjects, AFixedBodyKeepsTheGapBetweenItsShapes) {
    load_trap(R"(<object width="4" height="16"/><object x="12" width="4" height="16"><ellipse/></object>)");
    scene.spawn_each("trap", {.body = Body::fixed});
    EXPECT_FALSE(scene.raycast({116, 0}, {116, 200}));
    EXPECT_THAT(scene.raycast({200, 116}, {0, 116}).value().point, is_near({132, 116}, 0.1F));
}

TEST_F(TileObjects, ADynamicBodyTakesTheHullOfAConcaveShape) {
    load_trap(R"(<object><polygon points="0,8 8,12 16,8 16,16 0,16"/></object>)");
    scene.spawn_each("trap", {.body = Body::dynamic});
    EXPECT_THAT(scene.raycast({116, 0}, {116, 200}).value().point, is_near({116, 116}, 0.1F));
}

} // namespace
} // namespace hooke::test
