#pragma once

// What every framework is asked to draw, and how it is timed. love/main.lua repeats this in Lua.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>
#include <string>
#include <vector>

namespace bench {

inline constexpr int screen_width = 640;
inline constexpr int screen_height = 360;
inline constexpr int tile_side = 16; ///< Of a tile and of the sprite, in pixels.
inline constexpr int layer_count = 3;
inline constexpr int tiles_a_layer = 8; ///< Each layer has its own row of tiles.png.
inline constexpr int sprite_count = 100'000;
inline constexpr int field_screens = 10; ///< Each way.
inline constexpr int field_movers = 1000;
inline constexpr float field_angle = 30.0F; ///< Of the camera, in degrees.
inline constexpr int herd_count = 20'000;
inline constexpr int herd_sheets = 50; ///< Each is a file, sheet_0.png and so on. atlas.png has them all in a row.

struct Point {
    float x = 0.0F;
    float y = 0.0F;
};

/// A sprite that turns, and bounces about in a world of some screens each way.
struct Mover {
    Point position;
    Point velocity; ///< Pixels a frame.
    float angle = 0.0F;
    float spin = 0.0F; ///< Degrees a frame.

    void step(int screens) {
        bounce(position.x, velocity.x, screens * screen_width);
        bounce(position.y, velocity.y, screens * screen_height);
        angle += spin;
    }

private:
    static void bounce(float& place, float& speed, int end) {
        place += speed;
        if (place < 0.0F || place > static_cast<float>(end)) {
            speed = -speed;
            place += speed;
        }
    }
};

/// The sprites, in painting order. Their numbers are in 64ths, which add up alike in float and in double.
inline std::vector<Mover> scatter(int screens, std::size_t count = sprite_count) {
    std::minstd_rand random{1};
    const auto between = [&](int low, int high) {
        return static_cast<float>(low) + static_cast<float>(random() % static_cast<unsigned>(64 * (high - low))) / 64;
    };
    std::vector<Mover> movers(count);
    std::ranges::generate(movers, [&] {
        return Mover{{between(0, screens * screen_width), between(0, screens * screen_height)},
                     {between(-2, 2), between(-2, 2)},
                     between(0, 360),
                     between(-3, 3)};
    });
    return movers;
}

/// The middle of the view in a frame. It scrolls at 300 pixels a second, and bounces a screen short of the edges.
inline Point eye_at(int frame, int world_width, int world_height) {
    const auto along = [](int travelled, int screen, int world) {
        const int span = world - 2 * screen;
        return static_cast<float>(screen + std::abs((travelled + span) % (2 * span) - span));
    };
    return {along(4 * frame, screen_width, world_width), along(3 * frame, screen_height, world_height)};
}

/// The column of tiles.png that a cell of the map shows.
inline int tile_at(int layer, int x, int y) { return (x * 7 + y * 13 + x * y % 11 + layer * 3) % tiles_a_layer; }

/// What the driver asks of a program: `PROGRAM SCENE FRAMES PICTURE`, in the folder that holds the art.
struct Request {
    std::string scene;
    int frames = 0;
    std::string picture; ///< The file for the frame that follows the timed ones.

    Request(int argc, char** argv) {
        const std::vector<std::string> words{argv, argv + argc};
        scene = words.at(1);
        frames = std::stoi(words.at(2));
        picture = words.at(3);
    }

    /// Calls `frame` to warm up and then to be timed. Prints the mean CPU and wall time of a call, in milliseconds.
    template <class Frame>
    void time(Frame frame) const {
        const auto repeat = [&](int count) {
            for (; count > 0; --count) {
                frame();
            }
        };
        repeat(frames / 4 + 1);
        const auto wall_start = std::chrono::steady_clock::now();
        const std::clock_t cpu_start = std::clock();
        repeat(frames);
        const double cpu = 1000.0 * static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
        const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - wall_start;
        std::printf("cpu %f\nwall %f\n", cpu / frames, wall.count() / frames);
    }
};

} // namespace bench
