#include "render/art.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

namespace hooke::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view paint_source = "uniform vec4 paint;\nvec4 effect(vec2 uv) { return paint; }";
constexpr std::string_view mirror_source = "vec4 effect(vec2 uv) { return image(vec2(1.0 - uv.x, uv.y)); }";

class ShaderTest : public Drawing {
protected:
    Shader shader_of(std::string_view source) { return graphics.shader(folder.write("effect.glsl", source)); }

    void save(std::string_view source) { graphics.reload(folder.write("effect.glsl", source)); }

    // The quarters, from (0, 0) to (8, 8).
    Picture shaded(const Shader& shader) {
        return picture([&](Canvas& screen) { screen.sprite(*art, {.position = {4, 4}}, {.shader = shader}); });
    }

    Sheet art = sheet_of(quarters(4));
};

TEST_F(ShaderTest, ReadsItsSpritesFrameAndNothingBeside) {
    save_png(Picture{{8, 8}, magenta}, folder.path() / "neighbour.png");
    save_png(quarters(4), folder.path() / "art.png");
    graphics.sheet(folder.path() / "neighbour.png");
    art = graphics.sheet(folder.path() / "art.png");
    const Shader shader = shader_of(mirror_source);
    EXPECT_EQ(extent_of(shaded(shader), red), (Rect{{4, 0}, {8, 4}}));
    save("vec4 effect(vec2 uv) { return image(uv - 6.0 / image_size); }");
    EXPECT_EQ(count_of(shaded(shader), red), 64);
}

TEST_F(ShaderTest, TakesUniformsOfEachType) {
    const Shader shader = shader_of(R"(
        uniform float a; uniform int b; uniform bool c; uniform vec2 d; uniform vec3 e;
        vec4 effect(vec2 uv) { return vec4(c ? a * float(b) : 0.0, d.y - d.x, e.r, 1.0); })");
    shader.set("a", 0.1F);
    shader.set("b", 2);
    shader.set("c", 1);
    shader.set("d", Vec2{3.0F, 3.4F});
    shader.set("e", Color{77, 0, 0});
    EXPECT_THAT((shaded(shader)[{1, 1}]), is_color({51, 102, 77}));
}

TEST_F(ShaderTest, EachDrawKeepsTheValuesThatItWasMadeWith) {
    const Shader shader = shader_of(paint_source);
    const Shader other = shader.clone();
    other.set("paint", blue);
    const auto draw = [&](Canvas& screen) {
        for (float x = 4; const Color color : {red, green}) {
            shader.set("paint", color);
            screen.sprite(*art, {.position = {x, 4}}, {.shader = shader});
            x += 8;
        }
        screen.sprite(*art, {.position = {20, 4}}, {.shader = other});
    };
    const Picture drawn = picture(draw);
    EXPECT_THAT((std::array{drawn[{4, 4}], drawn[{12, 4}], drawn[{20, 4}]}), testing::ElementsAre(red, green, blue));
    EXPECT_EQ(allocations_in([&] {
                  window.begin_frame();
                  Canvas screen = window.screen();
                  draw(screen);
                  window.present();
              }),
              0U);
}

TEST_F(ShaderTest, KnowsTheTimeAndItsPlaceInTheWorld) {
    const Shader shader = shader_of("vec4 effect(vec2 uv) { return vec4((world - 1000.0) / 255.0, time, 1.0); }");
    const auto draw = [&](Canvas& world) {
        window.set_time(0.2);
        world.sprite(*art, {.position = {1100, 1050}}, {.shader = shader});
    };
    EXPECT_THAT((picture_through({{1100, 1050}, 90, 4}, draw)[{32, 36}]), is_color({97, 50, 51}));
}

TEST_F(ShaderTest, AnEffectTakesAllThatIsDrawnWithinItsViewport) {
    const Shader mirror = shader_of(mirror_source);
    window.begin_frame(blue);
    Canvas half = window.world({.pose = {.position = {16, 24}}, .size = {32, 48}}, {{0.5F, 0}, {1, 1}});
    half.with_effect(mirror, [](Canvas& copy) { copy.rect({{0, 0}, {4, 6}}, {.color = red, .fill = true}); });
    const Picture drawn = window.screenshot();
    EXPECT_EQ(extent_of(drawn, red), (Rect{{60, 0}, {64, 6}}));
    EXPECT_EQ(count_of(drawn, blue), 64 * 48 - 24);
}

TEST_F(ShaderTest, AnErrorGivesTheFileAndTheLine) {
    const Shader shader = shader_of("\xEF\xBB\xBF// A comment\r\nvec4 effect(vec2 uv) {\r\n    return imgae(uv);\r\n}");
    EXPECT_THAT(error_of([&] { shaded(shader); }), testing::ContainsRegex("effect.glsl:3: .*imgae"));
}

TEST_F(ShaderTest, AFileWithoutAnEffectIsToldWhatToDefine) {
    EXPECT_THAT(error_of([&] { shaded(shader_of("")); }), HasSubstr("must define `vec4 effect(vec2 uv)`"));
}

TEST_F(ShaderTest, AFrameThatIsCutIntoPiecesIsRefused) {
    art = sheet_of(Picture{{2500, 4}, red});
    EXPECT_THAT(error_of([&] { shaded(shader_of(mirror_source)); }), HasSubstr("cannot shade a frame of 2500 x 4"));
}

TEST_F(ShaderTest, AMisspeltOrMistypedUniformIsAnError) {
    const Shader shader = shader_of(paint_source);
    EXPECT_THAT(error_of([&] { shader.set("pain", red); }), HasSubstr(R"(did you mean "paint"?)"));
    shader.set("paint", 1);
    EXPECT_THAT(error_of([&] { shaded(shader); }), HasSubstr(R"("paint" is set to a value of another type)"));
    EXPECT_THAT(error_of([] { Shader{}.set("paint", 1); }), HasSubstr("an empty Shader"));
}

TEST_F(ShaderTest, ABrokenEditKeepsTheLastGoodVersionUntilItIsMended) {
    std::vector<std::string> faults;
    graphics.on_bad_shader([&](const auto& /*file*/, const Error& fault) { faults.emplace_back(fault.what()); });
    const Shader shader = shader_of(paint_source);
    shader.set("paint", green);
    ASSERT_EQ((shaded(shader)[{1, 1}]), green);

    save("uniform vec4 paint;\nvec4 effect(vec2 uv) { return paint + ; }");
    EXPECT_EQ((shaded(shader)[{1, 1}]), green);
    EXPECT_EQ((shaded(shader)[{1, 1}]), green);

    save("uniform vec4 paint;\nvec4 effect(vec2 uv) { return paint.grba; }");
    EXPECT_EQ((shaded(shader)[{1, 1}]), red);
    EXPECT_THAT(faults, testing::ElementsAre(HasSubstr("effect.glsl:2: ")));
}

} // namespace
} // namespace hooke::test
