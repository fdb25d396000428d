#include <hooke/camera/mount_settings.hpp>

#include <array>
#include <cmath>
#include <string_view>

namespace hooke {
namespace {

constexpr std::array<std::string_view, 1> critical_word{"critical"};
constexpr std::array<std::string_view, 1> same_word{"same"};
constexpr std::array<std::string_view, 2> fit_words{"letterbox", "expand"};
constexpr Range stiffness_range{0.01F, 1.0e6F, ""};
constexpr Range damping_range{0.0F, 1.0e5F, ""};

} // namespace

void ViewSettings::declare(Fields& fields) {
    fields.add("view.width", width, {16, 16384, "px"}, "How much of the world the screen shows across, at zoom 1.");
    fields.add("view.height", height, {16, 16384, "px"}, "How much of the world it shows from top to bottom.");
    fields.add("view.pixel_art", pixel_art, "Draw on whole pixels, and never zoom to fit between walls.");
    fields.add("view.fit", fit, fit_words, "On a screen of another shape, show black bars or more of the world.");
}

Spring MountSettings::vertical_spring() const {
    Spring vertical{vertical_stiffness.value_or(spring.stiffness), vertical_damping, spring.mass};
    if (!vertical_damping && spring.damping) {
        vertical.damping = *spring.damping * std::sqrt(vertical.stiffness / spring.stiffness);
    }
    return vertical;
}

void MountSettings::declare(Fields& fields) {
    view.declare(fields);

    fields.add("camera.stiffness", spring.stiffness, stiffness_range, "How hard the spring pulls: more is tighter.");
    fields.add("camera.damping", spring.damping, damping_range, critical_word,
               "How much it resists speed: less than critical bounces, more creeps.");
    fields.add("camera.mass", spring.mass, {0.01F, 1000, ""}, "How heavy the camera is: more is lazier.");
    fields.add("camera.zoom", zoom, {0.05F, 32, "x"}, "Magnification: 2 shows half as much each way.");
    fields.add("camera.vertical_stiffness", vertical_stiffness, stiffness_range, same_word,
               "Stiffness up and down the screen.");
    fields.add("camera.vertical_damping", vertical_damping, damping_range, same_word,
               "Damping up and down the screen; same keeps the same bounce.");
    fields.add("camera.zoom_stiffness", zoom_spring.stiffness, stiffness_range, "Stiffness of the spring that zooms.");
    fields.add("camera.zoom_damping", zoom_spring.damping, damping_range, critical_word,
               "Damping of the spring that zooms.");
    fields.add("camera.angle_stiffness", angle_spring.stiffness, stiffness_range,
               "Stiffness of the spring that turns.");
    fields.add("camera.angle_damping", angle_spring.damping, damping_range, critical_word,
               "Damping of the spring that turns.");

    fields.add("hard_zone.width", hard_zone.width, {0, 1, "of the view"},
               "The target stays in this much of the screen's width, however soft the spring.");
    fields.add("hard_zone.height", hard_zone.height, {0, 1, "of the view"}, "The same for the screen's height.");

    fields.add("shake.scale", shake.scale, {0, 4, "x"}, "Strength of all shake and kicks; 0 turns them off.");
    fields.add("shake.distance", shake.distance, {0, 200, "px"}, "How far full trauma moves the view.");
    fields.add("shake.angle", shake.angle, {0, 30, "degrees"}, "How far full trauma tilts the view.");
    fields.add("shake.frequency", shake.frequency, {0.1F, 60, "Hz"}, "Jolts a second.");
    fields.add("shake.decay", shake.decay, {0.01F, 100, "1/s"}, "Trauma lost a second.");
    fields.add("shake.seed", shake.seed, {0, 1.0e6F, ""}, "Picks the pattern of the jolts.");

    fields.add("walls.enabled", walls.enabled, "Keep the view inside the bounds and out of walls.");
    fields.add("walls.margin", walls.margin, {0, 256, "px"}, "The gap kept between the view and a wall.");
    fields.add(
        "walls.give", walls.give, {0, 4, "x"},
        "How readily a corner or a door post may pass under the mask to keep the view calm; 0 zooms in instead.");
    fields.add("walls.max_pull_in", walls.max_pull_in, {1, 64, "x"},
               "The most that the view zooms in to fit; past that, what is behind a wall is masked.");
    fields.add("walls.pull_in_speed", walls.pull_in_speed, {0.1F, 100, "1/s"},
               "How briskly the view shrinks ahead of a tight place.");
    fields.add("walls.ease_out_speed", walls.ease_out_speed, {0.1F, 100, "1/s"}, "How briskly it grows again.");
    fields.add("walls.braking", walls.braking, {100, 1.0e6F, ""},
               "How briskly the view stops for a wall and leaves it: less is gentler.");
    fields.add("walls.mask", walls.mask, "Cover whatever the view shows behind a wall.");
    fields.add("walls.mask_color", walls.mask_color, "The colour of that cover, as #rrggbb.");
    fields.add("walls.mask_softness", walls.mask_softness, {0, 0.25F, "of the view"}, "The width of its soft edge.");
}

} // namespace hooke
