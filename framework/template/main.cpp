#include <hooke/hooke.hpp>

// The [hero] section of assets/config.ini. Edits there, and in the F1 panel, apply while you play.
struct HeroSettings {
    float speed = 160.0F;

    void declare(hooke::Fields& fields) { fields.add("hero.speed", speed, {0, 1000, "px/s"}, "Walking speed."); }
};

class Meadow : public hooke::Scene {
public:
    explicit Meadow(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        spawn_each("gem", {.sprite = "gem.png", .body = hooke::Body::fixed, .collision = {.sensor = true}});
        gems_left_ = level().objects("gem").size();

        hero_ = spawn({.sprite = "hero.png",
                       .position = level().point("start"),
                       .body = hooke::Body::dynamic,
                       .shape = hooke::Shape::circle(7)});
        camera().follow(hero_);
        on_enter(hero_, "gem", [this](const hooke::Entity& gem) { collect(gem); });
    }

    void update(float /*dt*/) override {
        hero_.set_velocity(settings<HeroSettings>().speed * input().stick("move"));
        if (input().pressed("pause")) {
            scenes().overlay<hooke::PauseMenu>(); // with the player's options and keys
        }
        if (gems_left_ == 0 && input().pressed("confirm")) {
            scenes().fade().restart();
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        const std::string status =
            gems_left_ > 0 ? fmt::format("Gems to find: {}", gems_left_) : "All found! Press Enter to play again.";
        screen.text({8, 8}, status, {.scale = 2, .shadow = hooke::Color::rgb(0x1A2B1F)});
    }

private:
    void collect(const hooke::Entity& gem) {
        gem.destroy();
        --gems_left_;
        emit(gem.position(), {.count = 16, .speed = 90, .color = hooke::Color::rgb(0x9FE8FF)});
        audio().play("pickup.wav");
        camera().shake(0.4F);
    }

    hooke::Entity hero_;
    std::size_t gems_left_ = 0;
};

int main(int argc, char** argv) {
    return hooke::run<Meadow>(argc, argv, {.settings = hooke::Schema::of<HeroSettings>()});
}
