#include "render/api/sprites.hpp"
#include "render/art.hpp"
#include "render/packer.hpp"
#include "support/matchers.hpp"

#include <zlib.h>

namespace hooke::test {
namespace {

using ImagesTest = Drawing;
using std::string_literals::operator""s;

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

std::string chunk(const std::string& type, const std::string& data) {
    const std::string named = type + data;
    return big_endian(data.size()) + named +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(named.data()), named.size()));
}

// A PNG of 2 x 1 pixels. `type` is 0 for grey, and 4 for grey and alpha.
std::string grey_png(char depth, char type, const std::string& row, const std::string& clear_shade) {
    const std::string raw = '\0' + row;
    std::string packed(64, '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(raw.data()), raw.size());
    return "\x89PNG\r\n\x1A\n" + chunk("IHDR", big_endian(2) + big_endian(1) + depth + type + "\0\0\0"s) +
           (clear_shade.empty() ? "" : chunk("tRNS", clear_shade)) + chunk("IDAT", packed.substr(0, size)) +
           chunk("IEND", "");
}

TEST_F(ImagesTest, AGreyPngKeepsItsShadeAndItsTransparencyAtEveryDepth) {
    const std::array files{grey_png(2, 0, "\xE0", "\0\3"s),       grey_png(4, 0, "\x1A", "\0\1"s),
                           grey_png(8, 0, "\x11\xAA", "\0\x11"s), grey_png(16, 0, "\x11\x11\xAA\xAA", "\x11\x11"),
                           grey_png(8, 4, "\x11\0\xAA\xFF"s, ""), grey_png(16, 4, "\x11\x11\0\0\xAA\xAA\xFF\xFF"s, "")};
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Picture loaded = load_picture(folder.write("grey.png", files.at(index)));
        EXPECT_EQ((loaded[{0, 0}].a), 0) << index;
        EXPECT_EQ((loaded[{1, 0}]), Color::rgb(0xAAAAAA)) << index;
    }
}

TEST_F(ImagesTest, AnImageAtTheLimitDrawsFromEndToEnd) {
    for (const Int2 along : {Int2{1, 0}, Int2{0, 1}}) {
        const Int2 size = glm::max(along * picture_side_limit, 4);
        const Sheet strip = sheet_of(painted(size, [](int x, int y) {
            const Color past_the_start = std::max(x, y) < picture_side_limit - 4 ? green : blue;
            return std::max(x, y) < 4 ? red : past_the_start;
        }));
        const auto draw = [&](Canvas& world) { world.sprite(*strip, {}, {.origin = {}}); };
        EXPECT_EQ(extent_of(picture_through({}, draw), red), Rect::at(screen_size / 2.0F, {4, 4}));
        EXPECT_EQ(extent_of(picture_through({size - 4}, draw), blue), Rect::at(screen_size / 2.0F, {4, 4}));
    }
}

TEST_F(ImagesTest, ThePiecesOfALargeImageJoinWithoutASeam) {
    Sprites sprites;
    sprites.add({.sheet = sheet_of(Picture{{page_side + 100, 200}, green}), .style = {.origin = {0, 0.5F}}});
    for (const Pose& pose : {Pose{{page_side, 0}}, {{page_side + 0.3F, 0}, 0, 1.37F}, {{page_side, 0}, 31, 2}}) {
        const Picture drawn = picture_through(pose, [&](Canvas& world) {
            sprites.begin_draw(world);
            sprites.draw_through(world);
        });
        EXPECT_EQ(drawn, Picture(screen_size, green));
    }
}

TEST_F(ImagesTest, ImagesPastTheTotalAreRefusedByNameAndTheRestStay) {
    save_png(Picture{{2048, 2048}, red}, folder.path() / "vast.png");
    std::string tiles;
    for (int id = 0; id < 65; ++id) { // 64 of them are the limit
        tiles += fmt::format(R"(<tile id="{}"><image source="vast.png" width="2048" height="2048"/></tile>)", id);
    }
    const auto tileset = folder.write("vast.tsx", R"(<tileset tilewidth="8" tileheight="8">)" + tiles + "</tileset>");
    EXPECT_THAT(error_of([&] { graphics.sheet(tileset); }),
                testing::HasSubstr("vast.png: with it, the images in use pass the limit of 268435456 pixels"));
    EXPECT_EQ(graphics.sheet(folder.path() / "vast.png")->size(), Vec2{2048});
}

TEST_F(ImagesTest, SpritesFromFiftyFilesShareADrawCall) {
    const auto color_of = [](int index) { return Color{static_cast<std::uint8_t>(index), 9, 9}; };
    Sprites sprites;
    for (int index = 0; index < 50; ++index) {
        const auto file = folder.path() / fmt::format("{}.png", index);
        save_png(Picture{{1, 1 + index}, color_of(index)}, file);
        sprites.add({.sheet = graphics.sheet(file), .position = {index, 0}, .style = {.origin = {}}});
    }
    const Picture drawn = picture([&](Canvas& world) {
        sprites.begin_draw(world);
        sprites.draw_through(world);
    });
    EXPECT_EQ(window.counts().draw_calls, 1);
    for (int index = 0; index < 48; ++index) {
        EXPECT_EQ(extent_of(drawn, color_of(index)), Rect::at({index, 0}, {1, 1 + index}));
    }
}

} // namespace
} // namespace hooke::test
