#pragma once

#include "platformer/coil.hpp"
#include "platformer/scenes/level_scene.hpp"
#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/app/game.hpp>

#include <gtest/gtest.h>

#include <initializer_list>
#include <optional>
#include <string>

namespace coil::test {

using hooke::Vec2;
using Keys = std::initializer_list<std::string_view>;

/// A Tiled map of objects, 2,000 x 1,000 px.
class Map {
public:
    /// Adds a rectangle. Objects are numbered from 1.
    Map& box(std::string_view kind, Vec2 corner, Vec2 size, std::string_view inner = {}) {
        objects_ += fmt::format(R"(<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}">{}</object>)",
                                ++count_, kind, corner.x, corner.y, size.x, size.y, inner);
        return *this;
    }
    Map& point(std::string_view kind, Vec2 place) { return box(kind, place, {}, "<point/>"); }
    Map& path(std::string_view kind, std::string_view shape, std::string_view points, const std::string& inner = {}) {
        return box(kind, {}, {}, inner + fmt::format(R"(<{} points="{}"/>)", shape, points));
    }

    /// Level ground at y = 500 from x = 0 to `end` (object 1), with the start at x = 100 (object 2).
    static Map flat(float end = 2000) { return Map{}.box("solid", {0, 500}, {end, 50}).point("start", {100, 500}); }

    std::string text() const {
        return R"(<map orientation="orthogonal" width="125" height="63" tilewidth="16" tileheight="16">)"
               R"(<objectgroup id="1" name="Things">)" +
               objects_ + "</objectgroup></map>";
    }

private:
    std::string objects_;
    int count_ = 0;
};

/// An object's properties, each a name, a type and a value.
inline std::string properties(std::initializer_list<std::array<std::string_view, 3>> list) {
    std::string text = "<properties>";
    for (const auto& [name, type, value] : list) {
        text += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
    }
    return text + "</properties>";
}

/// The game with its own art and sounds, default settings, and maps that the test makes.
class Playground : public testing::Test {
protected:
    Playground() {
        for (const char* name : {"sprites", "sounds", "music"}) {
            std::filesystem::copy(std::filesystem::path{HOOKE_SOURCE_DIR} / "assets" / name, folder.path() / name,
                                  std::filesystem::copy_options::recursive);
        }
    }

    void launch(hooke::GameSetup setup) {
        hooke::GameDef def = definition();
        def.assets = folder.path();
        game.emplace(def, first_scene, std::move(setup));
    }

    void play(const Map& map, hooke::GivenFlags flags = {}) {
        flags["level"] = {folder.write("map.tmx", map.text()).string()};
        launch({.flags = std::move(flags)});
        hold({}, 2);
    }

    void hold(Keys keys, int ticks = 1) {
        hooke::FrameComposer frame = game->compose();
        for (const std::string_view key : keys) {
            frame.hold(key);
        }
        for (int tick = 0; tick < ticks; ++tick) {
            game->tick(frame);
        }
    }

    /// Holds `keys` until `done`, which must happen within 20 s, and returns the ticks that it took.
    template <class Done>
    int hold_until(Keys keys, Done done) {
        for (int ticks = 0; ticks < 1200; ++ticks) {
            if (done()) {
                return ticks;
            }
            hold(keys);
        }
        ADD_FAILURE() << "it never happened";
        return -1;
    }

    /// How far above its present place the hero gets in `ticks`.
    float rise(Keys keys, int ticks) {
        const float start = feet().y;
        float top = start;
        for (int tick = 0; tick < ticks; ++tick) {
            hold(keys);
            top = std::min(top, feet().y);
        }
        return start - top;
    }

    void run_to(float x) {
        hold_until({"right"}, [&] { return feet().x >= x; });
    }
    void await_respawn() {
        const int deaths = level().tally().deaths;
        hold_until({}, [&] { return level().tally().deaths > deaths; });
    }

    LevelScene& level() const { return *game->find<LevelScene>(); }
    const hooke::Entity& hero() const { return level().hero().body(); }
    Vec2 feet() const { return hero().position(); }
    bool hurt() const { return !level().hero().playing(); }

    hooke::test::ScratchFolder folder;
    std::optional<hooke::Game> game;
};

} // namespace coil::test
