#include "platformer/scenes/backdrop.hpp"

#include "platformer/scenes/campaign.hpp"

namespace coil {

hooke::Entity set_backdrop(hooke::Scene& scene, std::string_view place, std::string_view clip) {
    const hooke::Vec2 spot = scene.load_level(stages.front()).point(place);
    const auto ground = scene.raycast(spot - hooke::Vec2{0, 8}, spot + hooke::Vec2{0, 500});
    const hooke::Vec2 feet = ground ? ground->point : spot;
    scene.camera().add_shot({.id = "backdrop",
                             .pose = hooke::Pose{.position = feet + hooke::Vec2{140, -84}, .zoom = 1.5F},
                             .curve = hooke::Curve::cut});
    scene.audio().music("music/title.ogg");
    hooke::Entity hero = scene.spawn(
        {.sprite = "sprites/hero.tsx", .clip = std::string{clip}, .position = feet, .style = {.origin = {0.5F, 1}}});
    scene.camera().follow(hero);
    return hero;
}

} // namespace coil
