#include "platformer/works/cutscene.hpp"

#include <hooke/core/text.hpp>

#include <utility>

namespace coil::works {
namespace {

constexpr float pan_time = 0.9F; // s

std::string shot_id(int number) { return fmt::format("cut-scene {}", number); }

} // namespace

Cutscene& Cutscene::look_at(hooke::Vec2 place, float zoom) {
    const hooke::Shot shot{.id = shot_id(shots_++),
                           .pose = hooke::Pose{.position = place - hooke::Vec2{0, 90.0F / zoom}, .zoom = zoom},
                           .blend_time = pan_time};
    return then([&scene = chapter_.scene, shot] { scene.camera().add_shot(shot); }).wait(pan_time);
}

Cutscene& Cutscene::say(const Speaker& speaker, std::string_view text) {
    Dialogue& dialogue = chapter_.dialogue;
    for (const std::string_view part : hooke::split(text, '\n')) {
        steps_.then([&dialogue, speaker, line = std::string{part}] { dialogue.say(speaker, line); });
        steps_.wait_until([&dialogue] { return !dialogue.speaking(); });
    }
    return *this;
}

Cutscene& Cutscene::then(std::function<void()> action) {
    steps_.then(std::move(action));
    return *this;
}

Cutscene& Cutscene::wait(float seconds) {
    steps_.wait(seconds);
    return *this;
}

void Cutscene::play(std::function<void()> after) {
    chapter_.player.hero().set_waiting(true);
    chapter_.dialogue.set_bars(true);
    then([chapter = chapter_, shots = shots_] {
        for (int shot = 0; shot < shots; ++shot) {
            chapter.scene.camera().remove_shot(shot_id(shot));
        }
        chapter.dialogue.set_bars(false);
    });
    wait(0.3F).then([&player = chapter_.player] { player.hero().set_waiting(false); }).then(std::move(after));
    chapter_.scene.timers().run(std::move(steps_));
}

} // namespace coil::works
