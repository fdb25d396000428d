#include <hooke/camera/camera_settings.hpp>

namespace hooke {

void LookAheadSettings::declare(Fields& fields) {
    fields.add("look_ahead.enabled", enabled, "Show more of where the target is going.");
    fields.add("look_ahead.input_dead_zone", input_dead_zone, {0, 0.95F, "of full input"},
               "Input up to this counts as none.");
    fields.add("look_ahead.full_speed", full_speed, {1, 10000, "px/s"},
               "The speed that counts as full input, where the game gives no input.");
    fields.add("look_ahead.distance", distance, {0, 4096, "px"}, "How far the view leads at full input.");
    fields.add("look_ahead.max_distance", max_distance, {0, 4096, "px"}, "The lead never exceeds this.");
    fields.add("look_ahead.blend_speed", blend_speed, {0, 10000, "px/s"}, "How fast the lead builds and changes side.");
    fields.add("look_ahead.recenter_speed", recenter_speed, {0, 10000, "px/s"},
               "How fast it returns once the input is released; 0 keeps the lead.");
    fields.add("look_ahead.recenter_delay", recenter_delay, {0, 60, "s"}, "How long it waits before returning.");
    fields.add("look_ahead.horizontal_only", horizontal_only, "Lead left and right, but not up and down.");
}

void CameraSettings::declare(Fields& fields) {
    constexpr Range length{0, 4096, "px"};
    constexpr Range shift{-4096, 4096, "px"};

    MountSettings::declare(fields);
    fields.add("camera.angle", angle, {-360, 360, "degrees"}, "How far the view is turned clockwise.");
    fields.add("camera.offset_x", offset.x, shift, "Moves the view right of the target.");
    fields.add("camera.offset_y", offset.y, shift, "Moves the view below the target; less than 0 shows more sky.");

    fields.add("dead_zone.width", dead_zone.width, length, "The target moves this far across before the view does.");
    fields.add("dead_zone.height", dead_zone.height, length, "The same, up and down.");
    fields.add("dead_zone.platform_snap", dead_zone.platform_snap,
               "Hold the height through a jump, and centre on landing.");
    fields.add("dead_zone.jump_room", dead_zone.jump_room, {0, 1, "of the view"},
               "With platform_snap, a jump this high leaves the view still.");
    fields.add("dead_zone.fall_look", dead_zone.fall_look, {0, 2, "s"},
               "With platform_snap, the view looks this far ahead in a long fall.");

    look_ahead.declare(fields);

    fields.add("heading.follow", heading.follow, "Turn with the target. With camera.angle at 90, it faces up.");
    fields.add("heading.ahead", heading.offset.x, shift, "Moves the view the way that the target faces.");
    fields.add("heading.aside", heading.offset.y, shift, "Moves the view to the target's right.");

    fields.add("speed.full", speed.full, {1, 10000, "px/s"}, "The speed at which zoom and lead apply in full.");
    fields.add("speed.zoom", speed.zoom, {0.1F, 4, "x"}, "Multiplies the zoom at that speed; less than 1 shows more.");
    fields.add("speed.lead", speed.lead, length, "Further look-ahead at that speed.");

    fields.add("aim.distance", aim.distance, length, "The most that aiming with a stick or cursor leads the view.");
    fields.add("aim.share", aim.share, {0, 0.9F, "of the way"}, "How far the view moves towards the cursor.");
    fields.add("aim.peek_distance", aim.peek_distance, length, "How far peeking looks up or down.");
    fields.add("aim.peek_delay", aim.peek_delay, {0, 5, "s"}, "How long a peek is held before the view moves.");

    fields.add("director.blend_time", director.blend_time, {0, 60, "s"},
               "How long the view takes when targets come and go, or free look or a scroll ends.");
    fields.add("director.zone_margin", director.zone_margin, {0, 256, "px"},
               "A zone holds until the target is this far outside it.");
    fields.add("director.min_zoom", director.min_zoom, {0.05F, 1, "x"},
               "The furthest that a group or free look zooms out.");
    fields.add("director.max_zoom", director.max_zoom, {1, 32, "x"}, "The furthest that free look zooms in.");
}

} // namespace hooke
