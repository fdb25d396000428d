// Mesa reads these variables once, so each test runs in a process of its own.

#include "render/api/level_art.hpp"
#include "render/api/lighting.hpp"
#include "render/art.hpp"
#include "render/gl/functions.hpp"
#include "support/matchers.hpp"

#include <hooke/core/outline.hpp>
#include <hooke/level/level.hpp>

#include <cstdlib>

namespace hooke::test {
namespace {

class ContextDeathTest : public testing::Test {
protected:
    void SetUp() override { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

    // Draws with each of the built-in programs, and says whether that was under OpenGL ES.
    static std::pair<Picture, bool> sampler() {
        const ScratchFolder folder;
        save_png(quarters(4), folder.path() / "art.png");
        const auto map = folder.write("map.tmx", R"(<map width="2" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="art.png"/></tileset>
            <layer width="2" height="1"><data encoding="csv">1,1</data></layer></map>)");
        GraphicsCache graphics;
        LevelArt level{std::make_shared<const Level>(load_level(map)), graphics};
        const Sheet art = graphics.sheet(folder.path() / "art.png");
        const Shader swap = graphics.shader(folder.write("swap.glsl", "vec4 effect(vec2 uv) { return image(uv.yx); }"));
        Lighting lighting;
        lighting.set_solids(std::array{Outline::box({{4, 4}, {8, 8}})});
        lighting.add_light({}, {.radius = 40, .shadows = true});

        Window window{{.view_size = {64, 48}, .offscreen = true, .settings = {.scale = 1.0F}}};
        window.begin_frame(Color::rgb(0x404040));
        Canvas world = window.world({.pose = {.angle = 10, .zoom = 1.5F}, .size = {64, 48}});
        level.draw(world, 0);
        world.sprite(*art, {.position = {-8, 0}});
        world.sprite(*art, {.angle = 30}, {.blend = Blend::overlay, .shader = swap});
        world.circle({0, -8}, 4);
        lighting.draw(world);
        return {window.screenshot(), is_gl_es()};
    }

    // Ends the process without running the checks of a sanitizer, which a test's half-run fixture would fail.
    [[noreturn]] static void exit_saying(const std::string& words) {
        std::fputs(words.c_str(), stderr);
        std::_Exit(0);
    }

    static std::string checksum_of(const Picture& picture) {
        const std::string_view bytes{reinterpret_cast<const char*>(picture.pixels().data()),
                                     picture.pixels().size() * sizeof(Color)};
        return std::to_string(std::hash<std::string_view>{}(bytes));
    }
};

TEST_F(ContextDeathTest, WithoutOpenGl33TheSameIsDrawnUnderEs) {
    const auto under_es = [] {
        setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
        setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
        const auto [picture, es] = sampler();
        exit_saying(es ? checksum_of(picture) : "not ES");
    };
    const auto as_here = [](const std::string& said) { return said.ends_with(checksum_of(sampler().first)); };
    EXPECT_EXIT(under_es(), testing::ExitedWithCode(0), testing::Truly(as_here));
}

TEST_F(ContextDeathTest, WithNeitherTheErrorSaysWhatIsNeeded) {
    const auto under_neither = [] {
        setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
        setenv("MESA_GLES_VERSION_OVERRIDE", "2.0", 1);
        exit_saying(error_of(sampler));
    };
    EXPECT_EXIT(under_neither(), testing::ExitedWithCode(0), "needs OpenGL 3.3 or OpenGL ES 3.0");
}

} // namespace
} // namespace hooke::test
