#include <hooke/hooke.hpp>

struct Rules {
    float speed = 160.0F;
    float ghost_speed = 70.0F;

    void declare(hooke::Fields& fields) {
        fields.add("hero.speed", speed, {0, 1000, "px/s"}, "Walking speed.");
        fields.add("ghost.speed", ghost_speed, {0, 1000, "px/s"}, "How fast the ghosts drift.");
    }
};

class GameOver : public hooke::Scene {
public:
    GameOver(hooke::Context& context, int score) : Scene{context} {
        saved().set("best", std::max(score, saved().get("best", 0)));
        saved().save();
        message_ = fmt::format("{} gems; your best is {}\nPress Enter", score, saved().get("best", 0));
    }

    void update(float /*dt*/) override {
        if (input().pressed("confirm")) {
            scenes().fade().restart();
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.fill(hooke::Color::rgb(0x000000).faded(0.6F));
        screen.text(screen.size() / 2.0F, message_, {.scale = 2, .align = {0.5F, 0.5F}});
    }

private:
    std::string message_;
};

class Meadow : public hooke::Scene {
public:
    explicit Meadow(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        hero_ = spawn({.sprite = "hero.png",
                       .position = level().point("start"),
                       .body = hooke::Body::dynamic,
                       .shape = hooke::Shape::circle(7)});
        camera().follow(hero_);

        spawn_each("gem", {.sprite = "gem.png", .body = hooke::Body::fixed, .collision = {.sensor = true}});
        on_enter(hero_, "gem", [this](const hooke::Entity& gem) { collect(gem); });

        timers().every(4.0F, [this] { add_ghost(); });
        on_enter(hero_, "ghost", [this] { scenes().overlay<GameOver>(score_); });
    }

    void update(float /*dt*/) override {
        const auto rules = settings<Rules>();
        const float hurry = input().held("dash") ? 1.6F : 1.0F;
        hero_.set_velocity(hurry * rules.speed * input().stick("move"));
        for (const hooke::Entity& ghost : ghosts_) {
            ghost.set_velocity(rules.ghost_speed * hooke::limited(hero_.position() - ghost.position(), 1.0F));
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.text({8, 8}, fmt::format("Gems: {}", score_), {.scale = 2});
    }

private:
    void collect(const hooke::Entity& gem) {
        gem.destroy();
        ++score_;
        emit(gem.position(), {.count = 16, .speed = 90, .color = hooke::Color::rgb(0x9FE8FF)});
        audio().play("pickup.wav");
        camera().shake(0.4F);
    }

    void add_ghost() {
        const hooke::Vec2 away = 300.0F * hooke::direction(random().between(0, 360));
        ghosts_.push_back(spawn({.kind = "ghost",
                                 .sprite = "hero.png",
                                 .position = hero_.position() + away,
                                 .body = hooke::Body::kinematic,
                                 .collision = {.sensor = true},
                                 .style = {.tint = hooke::Color::rgb(0x8060FF).faded(0.7F)}}));
    }

    hooke::Entity hero_;
    std::vector<hooke::Entity> ghosts_;
    int score_ = 0;
};

int main(int argc, char** argv) {
    return hooke::run<Meadow>(argc, argv,
                              {.title = "Haunted Meadow",
                               .controls = {.actions = {{.name = "dash", .keys = "Shift", .pad = "x"}}},
                               .settings = hooke::Schema::of<Rules>()});
}
