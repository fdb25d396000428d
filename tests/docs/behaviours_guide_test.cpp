#include "support/matchers.hpp"
#include "support/test_game.hpp"

// The fragments of docs/behaviours.md and docs/time.md.
namespace {

class Grunt : public hooke::Behaviour {
public:
    Grunt(const hooke::Entity& self, int health) : Behaviour{self}, health_{health} {
        on_enter("bullet", [this](const hooke::Entity& bullet) {
            bullet.destroy();
            hurt(1);
        });
        timers().every(2.0F, [this] { way_ = -way_; });
    }

    void update(float /*dt*/) override { entity().walk(40 * way_); }

    void hurt(int damage) {
        health_ -= damage;
        if (health_ <= 0) {
            entity().destroy();
        }
    }

private:
    int health_;
    float way_ = 1;
};

class Fighter : public hooke::Behaviour {
public:
    explicit Fighter(const hooke::Entity& self) : Behaviour{self} {
        sword_ = scene().spawn({.kind = "sword",
                                .body = hooke::Body::kinematic,
                                .shape = hooke::Shape::box({20, 12}),
                                .collision = {.sensor = true}});
        sword_.attach_to(self, {.offset = {16, 0}});
        sword_.set_shape_enabled(false);

        on_frame("swing", 1, [this] { sword_.set_shape_enabled(true); });
        on_clip_end("swing", [this] {
            sword_.set_shape_enabled(false);
            entity().play("idle");
        });
        on_enter(sword_, "enemy", [](const hooke::Entity& enemy) { enemy.get<Grunt>().hurt(2); });
    }

private:
    hooke::Entity sword_;
};

struct GuideYard : hooke::Scene {
    using Scene::Scene;

    void add_grunt() {
        spawn<Grunt>({.kind = "grunt", .sprite = "grunt.tsx", .body = hooke::Body::dynamic, .extra_kinds = {"enemy"}},
                     3);
    }

    const hooke::Joint& raise_bridge() {
        const hooke::Entity plank =
            spawn({.body = hooke::Body::dynamic, .shape = hooke::Shape::box({96, 8}), .dynamics = {.turns = true}});
        bridge_ = join(plank, hooke::HingeJoint{.pivot = hooke::Vec2{-48, 0}, .limits = hooke::JointLimits{-80, 0}});
        bridge_.set_motor({.speed = -30});
        return bridge_;
    }

    void greet() {
        unscaled_timers().tween(banner_y_, 40, 0.5F, hooke::Ease::out_back);
        timers().tween(1.0F, [this](float share) { hero_.set_light({.radius = 200 * share}); });
    }

    void open_gate() {
        timers().run(hooke::Sequence{}
                         .then([this] { camera().add_shot({.id = "gate", .pose = hooke::Pose{gate_.position()}}); })
                         .wait(1.0F)
                         .move(gate_, gate_.position() - hooke::Vec2{0, 48}, 0.5F, hooke::Ease::in_out_quad)
                         .then([this] { speech_ = "The way is open."; })
                         .wait_until([this] { return input().pressed("confirm"); })
                         .then([this] {
                             speech_.clear();
                             camera().remove_shot("gate");
                         }));
    }

    void land_a_blow() {
        freeze(0.08F);
        camera().shake(0.5F);
        set_time_scale(0.25F);
        unscaled_timers().after(1.0F, [this] { set_time_scale(1); });
    }

    const std::string& speech() const { return speech_; }
    float banner_y() const { return banner_y_; }

private:
    hooke::Entity hero_ = spawn({});
    hooke::Entity gate_ = spawn({.position = {900, 0}});
    hooke::Joint bridge_;
    std::string speech_;
    float banner_y_ = 0;
};

struct BehavioursGuide : testing::Test {
    hooke::test::TestAssets assets;
    hooke::Game game{{.assets = assets.path()}, hooke::scene_factory<GuideYard>()};
    GuideYard& yard = *game.find<GuideYard>();

    void tick(int ticks) {
        for (; ticks > 0; --ticks) {
            game.tick();
        }
    }
};

TEST_F(BehavioursGuide, TwoSwingsEndAGrunt) {
    assets.write("grunt.tsx", R"(<tileset tilewidth="16" tileheight="16">
        <tile id="0" type="idle"><image source="red.png"/></tile>
        <tile id="1" type="swing"><image source="green.png"/><animation>
          <frame tileid="0" duration="50"/><frame tileid="1" duration="50"/></animation></tile></tileset>)");
    yard.add_grunt();
    const hooke::Entity fighter = yard.spawn<Fighter>({.sprite = "grunt.tsx", .position = {-8, 0}}).entity();
    for (const std::size_t left : {1U, 0U}) {
        fighter.play("swing");
        tick(10);
        EXPECT_EQ(yard.entities("enemy").size(), left);
    }
}

TEST_F(BehavioursGuide, TheBridgeRisesToItsLimit) {
    yard.set_gravity({0, 900});
    const hooke::Joint& bridge = yard.raise_bridge();
    tick(240);
    EXPECT_NEAR(bridge.position(), -80, 2.1F);
}

TEST_F(BehavioursGuide, TheCutSceneWaitsForThePlayer) {
    yard.open_gate();
    tick(300);
    EXPECT_EQ(yard.speech(), "The way is open.");
    EXPECT_THAT(yard.camera().view().pose.position, hooke::test::is_near({900, 0}, 1));
    game.tick(game.compose().hold("confirm"));
    EXPECT_EQ(yard.speech(), "");
}

TEST_F(BehavioursGuide, TheBannerArrivesOnTimeInSlowMotion) {
    yard.greet();
    yard.land_a_blow();
    tick(30);
    EXPECT_EQ(yard.banner_y(), 40);
    tick(30);
    EXPECT_EQ(yard.time_scale(), 1);
    EXPECT_NEAR(yard.time(), 55 * 0.25 / 60, 1e-4);
}

} // namespace
