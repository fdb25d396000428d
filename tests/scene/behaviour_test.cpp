#include "support/allocations.hpp"
#include "support/matchers.hpp"
#include "support/test_game.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace hooke::test {
namespace {

struct Scripted : Behaviour {
    explicit Scripted(Entity self, std::function<void(Scripted&)> each_tick = {})
        : Behaviour{std::move(self)}, on_update{std::move(each_tick)} {}
    Scripted(const Scripted&) = delete;
    Scripted& operator=(const Scripted&) = delete;
    ~Scripted() override { on_delete(); }

    void update(float /*dt*/) override {
        if (on_update) {
            on_update(*this);
        }
    }

    std::function<void(Scripted&)> on_update;
    std::function<void()> on_delete = [] {};
};

struct Health : Behaviour {
    explicit Health(Entity self, int full = 3) : Behaviour{std::move(self)}, points{full} {}
    void hash_state(StateHash& state) const override { state.add(points); }

    int points;
};

struct BehaviourTest : testing::Test {
    std::string log; // before the game, whose behaviours write to it as they end
    TestGame played;
    OpenScene& scene = played.scene;

    Scripted& logger(char letter) {
        return scene.spawn<Scripted>({}, [this, letter](Scripted& /*self*/) { log += letter; });
    }
    Entity runner() { return scene.spawn({.sprite = "red.png", .velocity = {120, 0}, .body = Body::dynamic}); }
    Entity gate(float x) {
        return scene.spawn({.kind = "gate",
                            .sprite = "green.png",
                            .position = {x, 0},
                            .body = Body::fixed,
                            .collision = {.sensor = true}});
    }
    void tick(int ticks = 1) { played.tick(ticks); }
};

TEST_F(BehaviourTest, TheyAreUpdatedInTheOrderOfTheirMakingAndThenTheSceneIs) {
    scene.on_update = [&](float) { log += '.'; };
    const Entity first = logger('a').entity();
    logger('b');
    tick();
    first.destroy();
    tick(2);
    logger('c'); // in the slot that the first had
    tick();
    EXPECT_EQ(log, "ab.b.b.bc.");
}

TEST_F(BehaviourTest, OneIsFoundFromItsEntityUntilThatHasGone) {
    const Entity entity = scene.spawn<Scripted>().entity();
    EXPECT_EQ(entity.find<Health>(), nullptr);
    EXPECT_THAT(error_of([&] { entity.get<Health>(); }), testing::HasSubstr("find()"));
    const Health& health = entity.add<Health>(5);
    EXPECT_EQ(entity.find<Health>(), &health);
    EXPECT_EQ(entity.find<Behaviour>(), entity.find<Scripted>());
    entity.destroy();
    EXPECT_EQ(entity.get<Health>().points, 5);
    EXPECT_TRUE(scene.behaviours<Health>().empty());
    tick();
    EXPECT_EQ(entity.find<Health>(), nullptr);
    EXPECT_EQ(Entity{}.find<Health>(), nullptr);
}

TEST_F(BehaviourTest, SpawnEachMakesOneForEachObject) {
    played.load(R"(<objectgroup><object id="1" type="grunt" x="40" y="8"/><object id="2" type="grunt" x="80" y="8"/>
        </objectgroup>)");
    const std::vector<Entity> grunts = scene.spawn_each<Health>("grunt", {}, 7);
    ASSERT_EQ(grunts.size(), 2U);
    EXPECT_THAT(scene.behaviours<Health>(), testing::ElementsAre(grunts[0].find<Health>(), grunts[1].find<Health>()));
    EXPECT_EQ(grunts[1].get<Health>().points, 7);
}

TEST_F(BehaviourTest, OneDestroyedInATickIsNotUpdatedAndOneMadeInItWaits) {
    Entity victim;
    scene.spawn<Scripted>({}, [&](Scripted& self) {
        victim.destroy();
        self.entity().destroy();
        for (int count = 0; count < 100; ++count) {
            logger('n');
        }
    });
    victim = logger('v').entity();
    tick();
    EXPECT_EQ(log, "");
    tick();
    EXPECT_EQ(log, std::string(100, 'n'));
}

TEST_F(BehaviourTest, ItsRulesAndTimersStopTheMomentThatItsEntityIsDestroyed) {
    const Entity other = runner();
    gate(30);
    auto& watcher = scene.spawn<Behaviour>();
    watcher.timers().after(0.01F, [&] {
        log += "first";
        watcher.entity().destroy();
        watcher.on_enter(other, "gate", [&] { log += " late rule"; });
        watcher.timers().after(0, [&] { log += " late timer"; });
    });
    watcher.timers().after(0.01F, [&] { log += " second"; });
    watcher.on_enter(other, "gate", [&] { log += " rule"; });
    tick(60);
    EXPECT_EQ(log, "first");
}

TEST_F(BehaviourTest, ItHearsOfItsOwnTouchesAlone) {
    gate(30);
    auto& through = runner().add<Behaviour>();
    through.on_enter("gate", [&] { log += "in "; });
    through.on_leave("gate", [&] { log += "out"; });
    auto& aside = runner().add<Behaviour>();
    aside.entity().teleport({0, 100});
    aside.on_enter("gate", [&] { log += "aside"; });
    tick(60);
    EXPECT_EQ(log, "in out");
}

TEST_F(BehaviourTest, ItsTimersKeepTheScenesTime) {
    tick(10);
    auto& timed = scene.spawn<Behaviour>();
    double by_own = 0;
    double by_scene = 0;
    scene.timers().after(0.1F, [&] {
        timed.timers().after(0.1F, [&] { by_own = scene.time(); });
        scene.timers().after(0.1F, [&] { by_scene = scene.time(); });
    });
    tick(30);
    EXPECT_NEAR(by_own, 22.0 / 60, 1e-4);
    EXPECT_EQ(by_own, by_scene);
}

TEST_F(BehaviourTest, WhatATimerStartsForAnotherOwnerWaitsForTheNextTick) {
    Timers& earlier = scene.spawn<Behaviour>().timers();
    Timers& own = scene.spawn<Behaviour>().timers();
    Timers& later = scene.spawn<Behaviour>().timers();
    scene.on_update = [&](float) { log += '.'; };
    scene.timers().after(0, [&] {
        own.run(Sequence{}.then([&] {
            log += 'o';
            earlier.after(0, [&] { log += 'e'; });
            later.after(0, [&] { log += 'l'; });
        }));
    });
    tick(3);
    EXPECT_EQ(log, ".o.el.");
}

TEST_F(BehaviourTest, ATimersIdNeverCancelsThatOfAnotherOwner) {
    auto& first = scene.spawn<Behaviour>();
    const TimerId stale = first.timers().after(0.1F, [&] { log += "first "; });
    scene.timers().after(0.1F, [&] { log += "scene "; });
    EXPECT_THAT(error_of([&] { scene.timers().cancel(stale); }), testing::HasSubstr("other timers"));
    first.entity().destroy();
    tick();
    auto& heir = scene.spawn<Behaviour>(); // which is lent the timers that the first had
    heir.timers().after(0.1F, [&] { log += "heir"; });
    heir.timers().cancel(stale);
    tick(10);
    EXPECT_EQ(log, "scene heir");
}

TEST_F(BehaviourTest, AskingForOneThatIsNotThereNamesTheEntity) {
    played.load(R"(<objectgroup><object id="1" name="boss" type="grunt" x="40" y="8"/></objectgroup>)");
    const auto refusal = [](const Entity& entity) { return error_of([&] { entity.get<Health>(); }); };
    EXPECT_THAT(refusal(scene.spawn_each("grunt").at(0)),
                testing::HasSubstr(R"(map.tmx:4: the entity "boss" of kind "grunt" at (40, 8) has no behaviour)"));
    EXPECT_THAT(refusal(scene.spawn({.position = {5, 6}})), testing::StartsWith("the entity at (5, 6) has no"));
}

TEST_F(BehaviourTest, RemovingOneLeavesTheEntityAndItsOthers) {
    Scripted& stunned = logger('s');
    const Entity entity = stunned.entity();
    entity.add<Health>();
    stunned.on_delete = [&] { log += '~'; };
    stunned.timers().after(0.03F, [&] { stunned.remove(); });
    tick(5);
    EXPECT_EQ(log, "s~");
    EXPECT_EQ(entity.find<Scripted>(), nullptr);
    EXPECT_NE(entity.find<Health>(), nullptr);
}

TEST_F(BehaviourTest, ADestructorMayUseItsEntityAndSpawnAndDestroy) {
    auto& first = scene.spawn<Scripted>({.position = {5, 6}});
    auto& second = scene.spawn<Scripted>();
    const Entity friend_of_first = second.entity();
    Entity loot;
    second.on_delete = [&] { log += "second"; };
    first.on_delete = [&, own = first.entity()] {
        loot = scene.spawn<Health>({.position = own.position()}).entity();
        friend_of_first.destroy();
    };
    first.entity().destroy();
    tick();
    EXPECT_EQ(log, "second");
    EXPECT_EQ(loot.position(), Vec2(5, 6));
}

TEST(Behaviours, TheyEndWithTheirSceneWhileItCanStillBeUsed) {
    std::size_t seen = 0;
    {
        TestGame played;
        played.scene.spawn<Scripted>({.kind = "last"}).on_delete = [&seen, &scene = played.scene] {
            seen = scene.entities("last").size();
            scene.spawn<Health>();
        };
    }
    EXPECT_EQ(seen, 1U);
}

TEST_F(BehaviourTest, AConstructorMayDestroyItsEntityOrThrow) {
    struct Fussy : Behaviour {
        Fussy(Entity self, bool throws) : Behaviour{std::move(self)} {
            timers().after(0, [] { ADD_FAILURE(); });
            on_enter("gate", [] { ADD_FAILURE(); });
            if (throws) {
                throw Error{"no"};
            }
            entity().destroy();
        }
        void update(float /*dt*/) override { ADD_FAILURE(); }
    };
    gate(0);
    const Entity refused = runner();
    EXPECT_THROW(refused.add<Fussy>(true), Error);
    EXPECT_EQ(refused.find<Behaviour>(), nullptr);
    runner().add<Fussy>(false);
    tick(3);
}

TEST_F(BehaviourTest, OneThatNoEntityWouldOwnIsRefused) {
    EXPECT_THAT(error_of([&] { const Health loose{scene.spawn({})}; }), testing::HasSubstr("add<T>"));
}

TEST_F(BehaviourTest, ItDrawsInTheWorldAndOnTheScreenUnderTheScene) {
    class Painter : public Behaviour {
    public:
        Painter(Entity self, std::string& calls) : Behaviour{std::move(self)}, calls_{&calls} {}

    private:
        void draw(Canvas& /*world*/) override { *calls_ += 'w'; }
        void draw_hud(Canvas& /*screen*/) override { *calls_ += 'h'; }

        std::string* calls_;
    };
    const Entity painter = scene.spawn<Painter>({}, log).entity();
    scene.on_draw = [&](Canvas&) { log += 'W'; };
    scene.on_draw_hud = [&](Canvas&) { log += 'H'; };
    played.picture();
    painter.destroy();
    played.picture();
    EXPECT_EQ(log, "wWhHWH");
}

TEST_F(BehaviourTest, ItsStateIsInTheHashOfAReplay) {
    auto& health = scene.spawn<Health>();
    StateHash before;
    scene.scenes().hash_state(before);
    --health.points;
    StateHash after;
    scene.scenes().hash_state(after);
    EXPECT_FALSE(before.matches(after));
}

TEST_F(BehaviourTest, ASteadyTickAllocatesNothing) {
    struct Restless : Behaviour {
        explicit Restless(Entity self) : Behaviour{std::move(self)} {
            turn();
            on_enter("gate", [this] { ++touches; });
            timers().run(Sequence{}.tween(glow, 1, 0.1F).tween(glow, 0, 0.1F).repeat());
            scene().spawn({.sprite = "red.png"}).attach_to(entity(), {.offset = {8, 0}});
        }
        void turn() {
            entity().set_velocity(-entity().velocity());
            entity().set_style({.flip_x = entity().velocity().x < 0});
            timers().after(0.5F, [this] { turn(); });
        }

        float glow = 0;
        int touches = 0;
    };
    gate(-30);
    const Restless& restless = runner().add<Restless>();
    tick(120);
    const int touches = restless.touches;
    EXPECT_EQ(allocations_in([&] { tick(120); }), 0U);
    EXPECT_EQ(restless.touches, touches + 4);
}

TEST_F(BehaviourTest, AnEntityAnswersToAllItsKinds) {
    const Entity bat = scene.spawn({.kind = "bat",
                                    .sprite = "green.png",
                                    .position = {30, 0},
                                    .body = Body::fixed,
                                    .collision = {.sensor = true},
                                    .extra_kinds = {"enemy", "flying"}});
    scene.on_enter(runner(), "enemy", [&](const Entity& other) { log += other.kind(); });
    tick(30);
    EXPECT_EQ(log, "bat");
    bat.remove_kind("flying");
    bat.add_kind("asleep");
    EXPECT_TRUE(bat.is("bat") && bat.is("asleep") && !bat.is("flying"));
    EXPECT_EQ(scene.entities("asleep"), std::vector{bat});
    EXPECT_THROW(bat.remove_kind("bat"), Error);
    bat.destroy();
    tick(2);
    EXPECT_FALSE(scene.spawn({}).is("enemy")); // in the same slot
}

TEST_F(BehaviourTest, ARuleMayCancelItselfAndALaterOne) {
    gate(30);
    gate(90);
    const Entity hero = runner();
    RuleId once{};
    RuleId later{};
    const auto witness = std::make_shared<int>();
    once = scene.on_enter(hero, "gate", [&, witness] {
        scene.cancel(once);
        scene.cancel(later);
        log += std::to_string(++*witness);
    });
    later = scene.on_enter("gate", hero, [&] { log += "later"; });
    scene.on_enter("", "gate", [&] { log += '.'; });
    tick(60);
    scene.cancel(once);
    EXPECT_EQ(log, "1..");
    EXPECT_EQ(witness.use_count(), 1);
}

// Callbacks of every sort destroy, spawn, attach and cancel at random. It is for the sanitizers to watch.
TEST_F(BehaviourTest, NothingThatHasEndedIsEverCalled) {
    std::vector<Entity> all;
    std::vector<RuleId> rules{RuleId{}};
    Random random{5};
    int calls = 0;
    const auto any = [&](const auto& list) {
        return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
    };
    std::function<void()> breed;
    const auto meddle = [&](Behaviour& self) {
        ++calls;
        ASSERT_TRUE(self.entity().alive());
        const Entity other = any(all);
        switch (random.below(12)) {
        case 0: other.destroy(); break;
        case 1: self.entity().destroy(); break;
        case 2: scene.cancel(any(rules)); break;
        case 3: self.entity().set_shape_enabled(random.below(2) == 0); break;
        case 4: self.entity().set_body_enabled(random.below(2) == 0); break;
        case 5: error_of([&] { self.entity().attach_to(other); }); break;
        case 6: self.remove(); break;
        default: breed();
        }
    };
    breed = [&] {
        if (scene.behaviours<Scripted>().size() < 20) {
            auto& born = scene.spawn<Scripted>({.kind = "blob",
                                                .position = {random.between(0, 200), 0},
                                                .body = Body::kinematic,
                                                .shape = Shape::circle(8),
                                                .collision = {.sensor = true}},
                                               meddle);
            all.push_back(born.entity());
            rules.push_back(born.on_enter("blob", [&] { meddle(born); }));
            rules.push_back(born.on_leave("blob", [&] { meddle(born); }));
            born.timers().every(0.01F, [&] { meddle(born); });
        }
    };
    scene.on_update = [&](float) { breed(); };
    tick(60);
    EXPECT_GT(calls, 1000);
}

} // namespace
} // namespace hooke::test
