#include <hooke/app/game.hpp>
#include <hooke/scene/behaviour.hpp>

#include <benchmark/benchmark.h>

namespace hooke {
namespace {

constexpr int crowd = 10'000;

// It has all that costs something in a tick: an update, a touch rule, and a timer that fires about once a second.
template <int Way>
class Sentry : public Behaviour {
public:
    Sentry(const Entity& self, const Entity& hero) : Behaviour{self} {
        on_enter(hero, [this] { alarm_ = 1.0F; });
        timers().every(random().between(0.5F, 1.5F), [this] { alarm_ += 0.1F; });
    }

    void update(float dt) override { alarm_ = approach(alarm_, 0.0F, Way * dt); }

private:
    float alarm_ = 0.0F;
};

// A hero runs through a field of sensors, and so some touch begins or ends every few ticks.
class Sentries : public Scene {
public:
    Sentries(Context& context, bool with_behaviours) : Scene{context} {
        hero_ = spawn({.velocity = {240, 0}, .body = Body::dynamic, .shape = Shape::circle(6)});
        for (int index = 0; index < crowd; ++index) {
            const Entity post = spawn({.position = 32.0F * Vec2{Int2{index % 100, index / 100}},
                                       .body = Body::fixed,
                                       .shape = Shape::circle(6),
                                       .collision = {.sensor = true}});
            if (with_behaviours && random().below(2) == 0) { // two classes in no order, so that no call is foreseen
                post.add<Sentry<1>>(hero_);
            } else if (with_behaviours) {
                post.add<Sentry<2>>(hero_);
            }
        }
    }

    void update(float /*dt*/) override {
        if (hero_.position().x > 3200.0F) {
            hero_.move_to({});
        }
    }

private:
    Entity hero_;
};

void tick(benchmark::State& state, bool with_behaviours) {
    Game game{{}, scene_factory<Sentries>(with_behaviours)};
    while (state.KeepRunning()) {
        game.tick();
    }
}
BENCHMARK_CAPTURE(tick, entities, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick, behaviours, true)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hooke
