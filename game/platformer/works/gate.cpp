#include "platformer/works/gate.hpp"

#include "platformer/ui/theme.hpp"

#include <algorithm>
#include <utility>

namespace coil::works {
namespace {

constexpr float shutter_length = 64.0F; // px
constexpr float drawn_back = 0.08F;     // the share of an open gate that still shows

bool is_hatch(const hooke::Rect& frame) { return frame.size().x > frame.size().y; }

} // namespace

Gate::Gate(hooke::Entity self, const Chapter& chapter)
    : Behaviour{std::move(self)}, chapter_{chapter}, frame_{entity().object().outline().bounds()},
      shutter_{scene().spawn({.sprite = "works/art/parts/shutter.png",
                              .position = is_hatch(frame_) ? hooke::Vec2{frame_.min.x, frame_.max.y} : frame_.min,
                              .angle = is_hatch(frame_) ? -90.0F : 0.0F})} {
    for (const char* kind : {"lamp", "foreman"}) {
        for (const hooke::Object* opener : objects_in(scene().world_map(), kind)) {
            if (opener->properties.object("gate") == entity().object().id) {
                openers_.push_back(opener);
            }
        }
    }
    entity().set_shape_enabled(!should_open());
    show(is_open() ? drawn_back : 1.0F);
}

void Gate::update(float /*dt*/) {
    const bool open = should_open();
    if (open == is_open()) {
        return;
    }
    entity().set_shape_enabled(!open);
    audio().play("sounds/door.wav", {.at = frame_.center(), .range = 1200.0F});
    camera().shake(0.35F);
    timers().cancel_all();
    const auto roll = [this, open](float share) { show(glm::mix(drawn_back, 1.0F, open ? 1.0F - share : share)); };
    timers().tween(0.5F, roll, open ? hooke::Ease::in_out_quad : hooke::Ease::out_bounce);
}

// A bulb for each lamp, on the wall above.
void Gate::draw(hooke::Canvas& world) {
    hooke::Vec2 bulb{frame_.center().x, frame_.min.y - 8.0F};
    for (const hooke::Object* opener : openers_) {
        if (opener->kind == "lamp" && !is_hatch(frame_)) {
            world.circle(bulb, 4.5F, {.color = theme::ink, .fill = true});
            world.circle(bulb, 3.0F, {.color = chapter_.is_done(*opener) ? theme::gold : theme::ember, .fill = true});
            bulb.y -= 11.0F;
        }
    }
}

bool Gate::should_open() const {
    return !locked_ &&
           std::ranges::all_of(openers_, [this](const hooke::Object* opener) { return chapter_.is_done(*opener); });
}

void Gate::show(float lowered) const {
    const float length = std::max(frame_.size().x, frame_.size().y);
    shutter_.set_style({.origin = {0, 0}, .scale = {1.0F, lowered * length / shutter_length}});
}

void add_gates(const Chapter& chapter) {
    chapter.scene.spawn_each<Gate>("gate", {.body = hooke::Body::fixed}, chapter);
}

} // namespace coil::works
