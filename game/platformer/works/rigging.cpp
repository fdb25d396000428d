#include "platformer/works/rigging.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"
#include "platformer/ui/theme.hpp"
#include "platformer/works/puffs.hpp"
#include "platformer/works/wrench.hpp"

#include <utility>

namespace coil::works {
namespace {

using hooke::Vec2;

constexpr float swing_weight = 0.45F;   // of the scene's gravity, for a pace that can be jumped on to
constexpr float bridge_length = 208.0F; // px

// Each of these things is drawn in the editor as a line, from its fixed end to its free one.
Vec2 fixed_end(const hooke::Object& line) { return line.outline().points.front(); }
Vec2 free_end(const hooke::Object& line) { return line.outline().points.back(); }

void draw_chain(hooke::Canvas& world, Vec2 from, Vec2 to, hooke::Color color) {
    const float zoom = world.view().pose.zoom;
    const int links = static_cast<int>(glm::distance(from, to) / 5.0F);
    const Vec2 link = 5.0F * hooke::normalized(to - from);
    world.line(from, to, {.color = theme::ink, .width = 3.0F * zoom});
    for (int index = 0; index < links; ++index) {
        const Vec2 start = from + static_cast<float>(index) * link;
        world.line(start, start + 0.7F * link, {.color = color, .width = (index % 2 == 0 ? 2.0F : 1.0F) * zoom});
    }
}

// A deck on a chain. It is given back whatever energy it loses, and so keeps swinging as high as it began.
class Swing : public hooke::Behaviour {
public:
    Swing(hooke::Entity self, Vec2 pivot) : Behaviour{std::move(self)}, pivot_{pivot} {
        scene().join(entity(), hooke::RopeJoint{.anchor = pivot, .own_anchor = entity().position() + eye});
    }

    void update(float dt) override {
        const Vec2 velocity = entity().velocity();
        const float gravity = settings<Movement>().gravity * swing_weight;
        const float lacking = gravity * (entity().position().y - top_) - glm::dot(velocity, velocity) / 2.0F;
        entity().set_velocity(velocity * (1.0F + glm::clamp(lacking / 1000.0F, -1.0F, 1.0F) * dt));
    }

    void draw(hooke::Canvas& world) override {
        draw_chain(world, pivot_, entity().drawn_position() + eye, theme::mist);
    }

private:
    static constexpr Vec2 eye{0, -14}; // where the chain holds it

    Vec2 pivot_;
    float top_ = entity().position().y;
};

// A blow lights it for good, and sets its shadows swaying.
class Lamp : public Strikable {
public:
    Lamp(hooke::Entity self, const Chapter& chapter, const hooke::Object& object)
        : Strikable{std::move(self)}, chapter_{chapter}, object_{object} {
        scene().join(entity(), hooke::HingeJoint{.pivot = fixed_end(object)});
        shine(chapter.is_done(object) ? 1.0F : 0.0F);
    }

    void strike(float way) override {
        entity().set_velocity({way * 110.0F, 0});
        scene().emit(entity().position(), puffs::sparks);
        const bool kindled = chapter_.set_done(object_);
        audio().play(kindled ? "sounds/works/ignite.wav" : "sounds/works/clang.wav", {.at = entity().position()});
        if (kindled) {
            timers().tween(
                0.7F, [this](float share) { shine(share); }, hooke::Ease::out_back);
        }
    }

    void draw(hooke::Canvas& world) override {
        const Vec2 middle = entity().drawn_position();
        draw_chain(world, fixed_end(object_), middle + 11.0F * hooke::normalized(fixed_end(object_) - middle),
                   theme::slate);
    }

private:
    void shine(float share) const {
        entity().play(share > 0.0F ? "lit" : "dark");
        entity().set_light({.radius = glm::mix(36.0F, 270.0F, share),
                            .color = hooke::Color::rgb(0xffc880),
                            .shadows = true,
                            .intensity = glm::mix(0.7F, 1.1F, share)});
    }

    Chapter chapter_;
    const hooke::Object& object_;
};

class Winch : public Strikable {
public:
    Winch(hooke::Entity self, const Chapter& chapter) : Strikable{std::move(self)}, chapter_{chapter} {}

    void strike(float /*way*/) override {
        const bool cut = chapter_.set_done(entity().object());
        entity().flash();
        scene().emit(entity().bounds().center(), puffs::sparks);
        audio().play(cut ? "sounds/works/snap.wav" : "sounds/works/clang.wav");
    }

private:
    Chapter chapter_;
};

// It leans on its rope until its winch is struck, falls about its hinge, and then is ground like any other.
class Drawbridge : public hooke::Behaviour {
public:
    Drawbridge(hooke::Entity self, const Chapter& chapter, const hooke::Object& winch)
        : Behaviour{std::move(self)}, chapter_{chapter}, winch_{winch} {
        scene().join(entity(), hooke::HingeJoint{.pivot = hinge_});
        rope_ = scene().join(entity(), hooke::RopeJoint{.anchor = drum(), .own_anchor = tip(entity().angle())});
    }

    void update(float /*dt*/) override {
        if (rope_.alive() && chapter_.is_done(winch_)) {
            rope_.destroy();
        }
        if (entity().angle() >= -1.0F) {
            slam();
        }
    }

    void draw(hooke::Canvas& world) override {
        if (rope_.alive()) {
            draw_chain(world, drum(), tip(entity().drawn_angle()), theme::brass);
        }
    }

private:
    Vec2 drum() const { return winch_.center() - Vec2{0, 14}; }
    Vec2 tip(float angle) const { return hinge_ + hooke::rotated({bridge_length - 12.0F, 0}, angle); }

    void slam() {
        entity().set_body_type(hooke::Body::fixed);
        entity().move_to(hinge_, 0.0F);
        scene().emit(tip(0.0F), effects::debris);
        scene().emit(tip(0.0F), effects::dust);
        audio().play("sounds/slam.wav", {.at = tip(0.0F)});
        camera().shake(0.8F);
        scene().rumble().play({.strength = 0.7F, .seconds = 0.3F, .sharpness = 0});
        remove();
    }

    Chapter chapter_;
    const hooke::Object& winch_;
    Vec2 hinge_ = entity().position();
    hooke::Joint rope_;
};

void hang_swing(const Chapter& chapter, const hooke::Object& line) {
    chapter.scene.spawn<Swing>({.kind = "swing",
                                .sprite = "works/art/parts/deck.png",
                                .position = free_end(line),
                                .body = hooke::Body::dynamic,
                                .shape = hooke::Shape::box({54, 6}, {0, 3}),
                                .collision = {.one_way = true},
                                .dynamics = {.mass = 200, .gravity_scale = swing_weight},
                                .style = {.origin = {0.5F, 16.0F / 24.0F}}},
                               fixed_end(line));
}

void hang_lamp(const Chapter& chapter, const hooke::Object& line) {
    chapter.scene.spawn<Lamp>({.kind = "lamp",
                               .sprite = "sprites/works/lamp.aseprite",
                               .position = free_end(line),
                               .body = hooke::Body::dynamic,
                               .shape = hooke::Shape::box({14, 22}),
                               .collision = {.sensor = true},
                               .dynamics = {.drag = 0.5F, .turns = true}},
                              chapter, line);
}

void raise_drawbridge(const Chapter& chapter, const hooke::Object& line) {
    const hooke::Object& winch = chapter.linked(line, "winch");
    const bool down = chapter.is_done(winch);
    const hooke::Entity bridge =
        chapter.scene.spawn({.kind = "drawbridge",
                             .sprite = "works/art/parts/drawbridge.png",
                             .position = fixed_end(line),
                             .angle = down ? 0.0F : hooke::angle_of(free_end(line) - fixed_end(line)),
                             .body = down ? hooke::Body::fixed : hooke::Body::dynamic,
                             .shape = hooke::Shape::box({bridge_length, 10}, {bridge_length / 2.0F - 6.0F, 0}),
                             .collision = {.ignores = hooke::default_group}, // its ends are sunk in the ground
                             .dynamics = {.mass = 200, .gravity_scale = 0.5F, .turns = true},
                             .style = {.origin = {6.0F / bridge_length, 0.5F}}});
    if (!down) {
        bridge.add<Drawbridge>(chapter, winch);
    }
}

} // namespace

void add_rigging(const Chapter& chapter) {
    hooke::EntityDef winch = fixture("works/art/parts/winch.png", "", standing_box({20, 24}));
    winch.style = standing();
    chapter.scene.spawn_each<Winch>("winch", winch, chapter);
    chapter.scene.on_wake([chapter](const hooke::Room& room) {
        for (const hooke::Object* line : room.objects("swing")) {
            hang_swing(chapter, *line);
        }
        for (const hooke::Object* line : room.objects("lamp")) {
            hang_lamp(chapter, *line);
        }
        for (const hooke::Object* line : room.objects("drawbridge")) {
            raise_drawbridge(chapter, *line);
        }
    });
}

} // namespace coil::works
