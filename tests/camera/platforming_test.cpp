#include "camera/course.hpp"

#include <hooke/core/random.hpp>

namespace hooke::test {
namespace {

constexpr float tile = 16;

// A level as a designer draws one on the grid: rooms, with steps, doorways and shafts between them.
class GridLevel {
public:
    explicit GridLevel(Random& random) {
        int floor = 0;
        for (int room = 0; room < 8; ++room) {
            const int ceiling = floor - 24 - random.below(16);
            for (int stretch = 1 + random.below(3); stretch > 0; --stretch) {
                columns_.insert(columns_.end(), 14 + random.below(20), {ceiling, floor});
                floor += random.below(6) - 2;
            }
            if (random.chance(0.3F)) {
                const int bottom = floor + 15 + random.below(25);
                columns_.insert(columns_.end(), 10 + random.below(30), {ceiling, bottom});
                floor = bottom;
            } else if (random.chance(0.7F)) {
                columns_.insert(columns_.end(), 4, {ceiling, floor});
                columns_.insert(columns_.end(), 1 + random.below(6), {floor - 4 - random.below(3), floor});
            }
        }
    }

    // The bounds, which take in `earth` tiles of ground.
    std::vector<Outline> bounds(int earth, float scale) const {
        std::vector<Outline> strips;
        for (float x = 0; const Int2 column : columns_) {
            strips.push_back(
                Outline::box({Vec2{x, column[0]} * tile * scale, Vec2{x + 1, column[1] + earth} * tile * scale}));
            ++x;
        }
        return unite(strips);
    }

    // Whether a hero 12 px wide and 22 high fits with its feet there.
    bool has_room(Vec2 feet) const {
        return std::ranges::all_of(std::array{feet.x - 6, feet.x + 6}, [&](float x) {
            const auto index = static_cast<std::size_t>(std::max(x, 0.0F) / tile);
            return x >= 0 && index < columns_.size() && feet.y <= static_cast<float>(columns_[index][1]) * tile &&
                   feet.y - 22 >= static_cast<float>(columns_[index][0]) * tile;
        });
    }

private:
    std::vector<Int2> columns_; // the rows of the ceiling and the floor
};

// Runs, mostly to the right; jumps at whim and at steps, and now and then stops or turns.
struct Runner {
    Vec2 feet{100, 0};
    Vec2 velocity{};
    float way = 1;
    bool on_ground = true;

    void step(const GridLevel& level, float speed, Random& random) {
        if (random.chance(way > 0 ? 0.006F : 0.03F)) {
            way = way > 0 ? static_cast<float>(-random.below(2)) : 1;
        }
        velocity.x = approach(velocity.x, way * speed, 1700 * tick_time);
        const bool blocked = !level.has_room(feet + Vec2{velocity.x * tick_time, 0});
        velocity.x = blocked ? 0 : velocity.x;
        velocity.y =
            on_ground && (blocked || random.chance(0.02F)) ? -400 : std::min(velocity.y + 1250 * tick_time, 420.0F);
        feet.x += velocity.x * tick_time;

        const bool stopped = !level.has_room(feet + Vec2{0, velocity.y * tick_time});
        on_ground = stopped && velocity.y > 0;
        feet.y = on_ground ? std::ceil(feet.y / tile) * tile : feet.y + (stopped ? 0 : velocity.y * tick_time);
        velocity.y = stopped ? 0 : velocity.y;
    }
};

CameraSettings platformer_settings(float scale) {
    CameraSettings settings;
    settings.view = {static_cast<int>(640 * scale), static_cast<int>(360 * scale)};
    settings.dead_zone = {.width = 24 * scale, .height = 40 * scale, .platform_snap = true};
    settings.look_ahead.horizontal_only = true;
    for (float LookAheadSettings::*length : {&LookAheadSettings::distance, &LookAheadSettings::full_speed,
                                             &LookAheadSettings::blend_speed, &LookAheadSettings::recenter_speed}) {
        settings.look_ahead.*length *= scale;
    }
    return settings;
}

class Platforming : public testing::TestWithParam<std::uint32_t> {
protected:
    // Plays the seed's level for 25 s at this scale of art, and stands for 5.
    static std::vector<View> play(float scale) {
        Random random{GetParam()};
        const GridLevel level{random};
        const float speed = GetParam() % 2 == 0 ? 170 : 280;
        Runner runner;
        Course course{level.bounds(static_cast<int>(GetParam() % 3) * 2, scale), runner.feet * scale,
                      platformer_settings(scale)};
        for (int tick = 0; tick < 1500 || !runner.on_ground; ++tick) {
            runner.step(level, speed, random);
            course.target->on_ground = runner.on_ground;
            course.step_to(runner.feet * scale);
        }
        course.stand(5);
        EXPECT_EQ(course.leaks, 0) << scale;
        EXPECT_EQ(course.losses, 0) << scale;
        return course.film;
    }
};

TEST_P(Platforming, IsCalmAtAnyScale) {
    for (const float scale : {0.25F, 1.0F, 3.0F}) {
        const std::vector<View> film = play(scale);
        EXPECT_LE(worst_jolt(film), jolt_limit * scale) << scale;
        double fastest = 0;
        for (std::size_t at = 1; at < film.size(); ++at) {
            fastest = std::max(fastest, LeakChecker::corner_travel(film[at - 1], film[at]) / tick_time);
        }
        EXPECT_LE(fastest, 1200 * scale) << scale;
        EXPECT_LE(LeakChecker::corner_travel(film.end()[-30], film.back()), 0.25 * scale) << scale;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Platforming, testing::Range(0U, 12U));

} // namespace
} // namespace hooke::test
