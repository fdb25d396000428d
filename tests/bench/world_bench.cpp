// Worlds of rooms in a window, and tiles that change. It prints a figure a line, in ms of CPU.

#include "support/world_folder.hpp"

#include <hooke/hooke.hpp>

#include <glm/gtc/noise.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <memory>

namespace {

using namespace hooke;
using test::Painted;
using test::WorldFolder;

constexpr float running_pace = 400; // px/s
constexpr int map_side = 1000;      // cells

template <class Action>
double cpu_time(Action action) {
    const std::clock_t start = std::clock();
    action();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Three tile layers, a backdrop, 12 crawlers, 30 coins and 4 lamps.
std::string furnished_room(Random& random) {
    std::string objects;
    int id = 0;
    for (const auto& [kind, count] : {std::pair{"crawler", 12}, {"coin", 30}, {"light", 4}}) {
        for (int left = count; left > 0; --left) {
            objects += fmt::format(R"(<object id="{}" type="{}" x="{}" y="{}" width="12" height="12"/>)", ++id, kind,
                                   40 + random.below(560), 20 + 64 * random.below(4));
        }
    }
    const auto ground = [&](Int2 cell) {
        const bool is_shelf = cell.y % 4 == 3 && cell.y < 16 && random.chance(0.7F);
        return cell.y >= 20 || is_shelf ? test::rock : test::air;
    };
    const auto scattered = [&random](Painted tile, float share) {
        return [&random, tile, share](Int2 /*cell*/) { return random.chance(share) ? tile : test::air; };
    };
    std::string content = WorldFolder::property("ambient_light", random.chance(0.5F) ? "#404060" : "#808080");
    content += R"(<imagelayer name="Sky" parallaxx="0.5" repeatx="1"><image source="blue.png"/></imagelayer>)";
    content += WorldFolder::layer(R"(name="Back")", scattered(test::cracked, 0.5F));
    content += WorldFolder::layer(R"(name="Ground" class="solid")", ground);
    content += WorldFolder::layer(R"(name="Hazards")", scattered(test::lava, 0.02F));
    return content + "<objectgroup>" + objects + "</objectgroup>";
}

class Crawler : public Behaviour {
public:
    using Behaviour::Behaviour;

    void update(float dt) override { entity().walk(std::sin(age_ += dt) * 30); }

private:
    float age_ = 0;
};

/// A hero who runs to and fro along the bottom row of rooms, as far as `end`.
class Run : public Scene {
public:
    Run(Context& context, const std::string& file, float end) : Scene{context}, end_{end} {
        load_level(file);
        set_gravity({0, 900});
        spawn_each<Crawler>("crawler",
                            {.sprite = "red.png", .body = Body::dynamic, .collision = {.groups = 2, .passes = 4}});
        spawn_each("coin", {.sprite = "green.png", .body = Body::fixed, .collision = {.sensor = true}});
        on_enter(hero_, "coin", [] {});
        on_enter(hero_, "lava", [] {});
        camera().follow(hero_);
    }

    void update(float /*dt*/) override {
        const float x = hero_.position().x;
        way_ = x > end_ ? -1.0F : (x < 100 ? 1.0F : way_);
        hero_.walk(way_ * running_pace);
    }

private:
    Entity hero_ =
        spawn({.sprite = "blue.png", .position = {100, 312}, .body = Body::dynamic, .collision = {.groups = 4}});
    float end_;
    float way_ = 1;
};

/// The rooms in the bottom left corner are the same in a world of any size.
struct RoomGrid : WorldFolder {
    std::string file;

    explicit RoomGrid(Int2 size) {
        for (int room = 0; room < size.x * size.y; ++room) {
            const Int2 place{room % size.x, -(room / size.x)};
            Random random{static_cast<std::uint32_t>(1000 * place.x - place.y)};
            add_room(fmt::to_string(room), place, furnished_room(random));
        }
        file = write_world();
    }

    std::unique_ptr<Game> play(float end) const {
        return std::make_unique<Game>(GameDef{.assets = path()}, scene_factory<Run>(file, end));
    }
};

double frame_time(Game& game, Window& window) {
    return cpu_time([&] {
        game.tick();
        game.draw(window);
        window.present();
    });
}

void print_frames(Window& window) {
    constexpr int lap = 720; // frames
    const RoomGrid few{{5, 2}};
    const RoomGrid many{{50, 20}};
    const std::array games{few.play(2400), many.play(2400)};
    std::array<double, 2> totals{};
    for (int turn = 0; turn < 8; ++turn) {
        const std::size_t world = static_cast<std::size_t>(turn) % 2;
        for (int frame = 0; frame < lap; ++frame) {
            const double time = frame_time(*games.at(world), window);
            totals.at(world) += turn < 2 ? 0.0 : time / (3 * lap);
        }
    }
    fmt::print("few {}\nmany {}\n", totals[0], totals[1]);

    // Each room on the way wakes, and is drawn, for the first time.
    const float length = 49 * WorldFolder::room_size.x;
    const std::unique_ptr<Game> game = many.play(length);
    frame_time(*game, window); // which sends the art to the GPU
    double worst = 0.0;
    for (int frame = 0; frame < static_cast<int>(60 * length / running_pace); ++frame) {
        worst = std::max(worst, frame_time(*game, window));
    }
    fmt::print("worst {}\n", worst);
}

// Each change is near a body, so that Box2D holds the ground there, and more of it as the body gets about.
std::vector<double> dig_about(const WorldFolder& folder) {
    constexpr float reach = 16 * map_side - 100;
    Game game{{.assets = folder.path()}, scene_factory<Scene>()};
    Scene& scene = *game.find<Scene>();
    scene.load_level("caves.tmx");
    const Entity miner = scene.spawn({.sprite = "red.png", .body = Body::dynamic});
    Random random{1};
    std::vector<double> times;
    for (int place = 0; place < 200; ++place) {
        const Vec2 middle{random.between(100, reach), random.between(100, reach)};
        for (int change = 0; change < 20; ++change) {
            miner.teleport(middle);
            game.tick();
            const Vec2 point = middle + Vec2{random.between(-64, 64), random.between(-64, 64)};
            const Cell other = scene.tile_at("Ground", point) ? no_tile : Cell{test::tile_index(test::rock)};
            times.push_back(cpu_time([&] { scene.set_tile("Ground", point, other); }));
        }
    }
    return times;
}

void print_tile_changes() {
    const WorldFolder folder;
    const auto caves = [](Int2 cell) { return glm::simplex(Vec2{cell} / 14.0F) > 0 ? test::rock : test::air; };
    const std::string ground = WorldFolder::layer(R"(name="Ground" class="solid")", caves, Int2{map_side});
    folder.write("caves.tmx", WorldFolder::map(ground, "", Int2{map_side}));
    std::vector<double> times = dig_about(folder);
    std::ranges::sort(times);
    fmt::print("tile_median {}\ntile {}\n", times[times.size() / 2], times[times.size() * 99 / 100]);
}

} // namespace

int main() {
    Window window{{.settings = {.scale = 1.0F, .vsync = false}}};
    print_frames(window);
    print_tile_changes();
    return 0;
}
