#include "render/api/graphics_cache.hpp"
#include "render/api/sprites.hpp"
#include "sprite_folder.hpp"

#include <hooke/render/window.hpp>

namespace hooke::test {
namespace {

using namespace ase;
using testing::HasSubstr;

class Clips : public SpriteFolder {
protected:
    // Adds a sprite of 8 x 8 pixels and 5 frames.
    void add(const std::vector<std::string>& chunks) {
        sheet = graphics.sheet(folder.write("hero.aseprite", film({8, 8}, 5, chunks)));
        id = sprites.add({.sheet = sheet});
        cursor = sprites.clip_cursor(id);
    }

    void save_again(int count, const std::vector<std::string>& chunks) {
        graphics.reload(folder.write("hero.aseprite", film({8, 8}, count, chunks)));
    }

    // The frames that ten ticks of 100 ms show, with a dot for one in which the clip has finished.
    std::string shown() {
        std::string frames;
        for (int tick = 0; tick < 10; ++tick, sprites.begin_tick(0.1F)) {
            frames += fmt::format("{}{}", sprites.frame(id), sprites.finished(id) ? "." : "");
        }
        return frames;
    }

    std::string shown(const char* clip, const Playback& playback = {}) {
        sprites.play(id, clip, playback);
        return shown();
    }

    // The events after a tick: a bar for an end, and a digit for a frame.
    std::string events_after(float seconds) {
        sprites.begin_tick(seconds);
        std::string events;
        while (const std::optional<ClipEvent> event = sprites.next_event(id, cursor)) {
            events += event->ended ? "|" : "";
            events += event->frame ? std::to_string(*event->frame) : "";
        }
        return events;
    }

    GraphicsCache graphics;
    Sprites sprites;
    Sheet sheet;
    SpriteId id;
    ClipCursor cursor;
};

TEST_F(Clips, WithoutTagsAllTheFramesLoop) {
    add({});
    EXPECT_EQ(shown(), "0123401234");
}

TEST_F(Clips, ATagPlaysInItsDirection) {
    add({tags({{"on", 1, 3}, {"back", 1, 3, 1}, {"to", 1, 3, 2}, {"fro", 1, 3, 3}, {"one", 2, 2, 2}, {"long", 3, 9}})});
    EXPECT_EQ(shown(), "0000000000");
    EXPECT_EQ(shown("on"), "1231231231");
    EXPECT_EQ(shown("back"), "3213213213");
    EXPECT_EQ(shown("to"), "1232123212");
    EXPECT_EQ(shown("fro"), "3212321232");
    EXPECT_EQ(shown("one"), "2222222222");
    EXPECT_EQ(shown("long"), "3434343434");
    EXPECT_EQ(shown("to", {.once = true}), "123211.1.1.1.1.");
    EXPECT_EQ(sheet->clip_frames(sheet->clip("to")), 3);
    EXPECT_FLOAT_EQ(sheet->duration(sheet->clip("to")), 0.5F);
    EXPECT_EQ(sheet->frame_count(), 5);
}

TEST_F(Clips, ATagWithRepeatsStopsByItself) {
    add({tags({{"twice", 1, 3, 0, 2}, {"thrice", 1, 3, 2, 3}})});
    EXPECT_EQ(shown("twice"), "1231233.3.3.3.");
    EXPECT_EQ(shown("thrice"), "12321233.3.3.");
}

TEST_F(Clips, NoEventIsMissedWhenATickSkipsFrames) {
    add({tags({{"walk", 1, 3}, {"sway", 1, 3, 2}, {"stab", 2, 3, 1, 2}})});
    sprites.play(id, "walk");
    EXPECT_EQ(events_after(0.05F), "0");
    EXPECT_EQ(events_after(0.0F), "");
    EXPECT_EQ(events_after(0.7F), "12|012|01");
    sprites.play(id, "walk", {.speed = 2});
    EXPECT_EQ(events_after(0.1F), "2|0");
    sprites.play(id, "sway");
    EXPECT_EQ(events_after(0.55F), "0121|01");
    sprites.play(id, "stab");
    EXPECT_EQ(events_after(9), "0101|");
    EXPECT_EQ(events_after(9), "");
    sprites.show_frame(id, 1);
    EXPECT_EQ(events_after(9), "");
}

TEST_F(Clips, ALateCursorHearsOnlyWhatFollows) {
    add({});
    sprites.begin_tick(1.25F);
    cursor = sprites.clip_cursor(id);
    EXPECT_EQ(events_after(0.1F), "3");
}

TEST_F(Clips, RestartingAClipFromItsOwnEventEndsTheRun) {
    add({tags({{"walk", 1, 3}})});
    sprites.play(id, "walk");
    EXPECT_EQ(sprites.next_event(id, cursor), (ClipEvent{sheet->clip("walk"), false, 0}));
    sprites.play(id, "walk", {.restart = true});
    EXPECT_EQ(sprites.next_event(id, cursor), std::nullopt);
    EXPECT_EQ(events_after(0.1F), "01");
}

TEST_F(Clips, ASliceFollowsTheFrameThePivotAndTheStyle) {
    add({slice("pivot", {{0, {1, 1}, {4, 7}, Int2{1, 7}}}), slice("blade", {{1, {4, 2}, {4, 2}}, {2}})});
    sprites.jump(id, {100, 50});
    EXPECT_EQ(sprites.slice(id, "blade"), std::nullopt);
    sprites.show_frame(id, 1);
    EXPECT_EQ(sprites.world_slice(id, "blade"), (Rect{{102, 44}, {106, 46}}));
    sprites.set_style(id, {.scale = {2, 1}, .flip_x = true});
    EXPECT_EQ(sprites.slice(id, "blade"), (Rect{{-12, -6}, {-4, -4}}));
    sprites.set_style(id, {.origin = {0, 0}});
    sprites.jump(id, {}, 90);
    EXPECT_THAT(sprites.world_slice(id, "blade").value(), testing::FieldsAre(is_near({-4, 4}), is_near({-2, 8})));
    sprites.show_frame(id, 4);
    EXPECT_EQ(sprites.slice(id, "blade"), std::nullopt);
    EXPECT_EQ(error_of([&] { sprites.slice(id, "blad"); }), R"(unknown slice "blad"; did you mean "blade"?)");
}

TEST_F(Clips, TheBodyIsItsSlicesJoinedOrElseTheFrame) {
    add({slice("body", {{1, {2, 2}, {1, 1}}}), slice("body", {{1, {4, 4}, {2, 4}}})});
    EXPECT_EQ(sheet->body_box(0), (Rect{{-4, -4}, {4, 4}}));
    EXPECT_EQ(sheet->body_box(1), (Rect{{-2, -2}, {2, 4}}));
}

TEST_F(Clips, EachFrameIsDrawnAboutItsOwnPivotEvenOneFarOutside) {
    add({slice("pivot", {{1, {2, 2}, {2, 2}}, {2, {-41, -1}, {2, 2}}, {3}})});
    sprites.jump(id, {-30, 8});
    Window window{{.view_size = {16, 16}, .offscreen = true, .settings = {.scale = 1.0F}}};
    sprites.begin_tick(0.3F);
    window.begin_frame(black);
    Canvas screen = window.screen();
    sprites.begin_draw(screen);
    sprites.draw_through(screen);
    screen.sprite(*sheet, {.position = {8, 8}, .frame = 0});
    const Picture picture = window.screenshot();
    EXPECT_EQ((picture[{10, 8}]), (Color{3, 255, 0}));
    EXPECT_EQ((picture[{5, 5}]), green);
}

TEST_F(Clips, APlayingClipSurvivesFramesAndTagsBeingAddedAndDropped) {
    add({tags({{"walk", 3, 4}})});
    sprites.play(id, "walk");
    save_again(8, {tags({{"idle", 0, 1}, {"walk", 5, 7}})});
    EXPECT_EQ(shown(), "5675675675");
    save_again(2, {tags({{"walk", 1, 1}, {"idle", 0, 0}})});
    EXPECT_EQ(shown(), "1111111111");
}

TEST_F(Clips, AReloadMayNotLoseAClipOrASlice) {
    add({tags({{"walk", 3, 4}}), slice("blade", {{}})});
    EXPECT_THAT(error_of([&] { save_again(5, {slice("blade", {{}})}); }), HasSubstr(R"(the clip "walk" is gone)"));
    EXPECT_THAT(error_of([&] { save_again(5, {tags({{"walk", 3, 4}})}); }), HasSubstr(R"(the slice "blade" is gone)"));
    EXPECT_EQ(shown("walk"), "3434343434");
}

TEST_F(Clips, ForAReplayOnlyPixelsAreReloaded) {
    add({tags({{"walk", 3, 4}})});
    graphics.reload_only_pixels();
    EXPECT_NO_THROW(save_again(5, {tags({{"walk", 3, 4}}), layer()}));
    EXPECT_THAT(error_of([&] { save_again(5, {tags({{"walk", 2, 4}})}); }), HasSubstr("while a replay is recorded"));
}

} // namespace
} // namespace hooke::test
