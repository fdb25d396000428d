#include "camera/pipeline.hpp"

#include "camera/require.hpp"

#include <algorithm>
#include <utility>

namespace hooke {

void Camera::Pipeline::tick(float dt, bool world_paused) {
    require::amount("the camera's time step", dt);
    const Group::Changes changes = group.poll();
    const float world_dt = world_paused ? 0.0F : dt * time_scale;

    // A first target is cut to, and so is one that returns off screen.
    const bool out_of_sight = changes.arrived && (!last_middle || !mount.view().bounds().contains(group.anchor()));
    const bool jumped = cut_due || changes.teleported || out_of_sight;
    const std::optional<Transition> transition = update_director(changes, jumped, world_dt);
    // A target's jump is no cut in free look or a fixed shot.
    cut_due = cut_due || (jumped && !is_detached()) || (transition && transition->curve == Curve::cut);

    Framing framing = compose_framing(jumped, world_dt);
    require::pose("the view that a framing rule asks for", framing.pose);
    require::point("the look-ahead that a framing rule asks for", framing.look_ahead);
    if (cut_due) {
        blend = {};
    }
    Aim aim = aim_for(framing);
    aim.regrouped = changes.regrouped || changes.new_leader;
    aim.room_time = transition ? transition->seconds : director.settings().director.blend_time;
    // Free look answers the player at once.
    blend.apply(framing, free_pose ? std::optional{Transition{}} : transition, dt);
    move_mount(framing, std::move(aim), cut_due, dt);
    has_cut = std::exchange(cut_due, false);
}

void Camera::Pipeline::place_at_start() {
    const Framing framing = compose_framing(true, 0.0F);
    move_mount(framing, aim_for(framing), true, 0.0F);
}

// Updates zones, shots, the room and scrolls, and says how to blend if they or the targets have changed.
std::optional<Transition> Camera::Pipeline::update_director(const Group::Changes& changes, bool jumped,
                                                            float world_dt) {
    std::optional<Target> leader = group.middle();
    if (leader) {
        leader->position = group.anchor();
    }
    std::optional<Transition> transition = director.update(leader, jumped, world_dt);
    if (const std::optional<Transition> passage = leader ? update_confinement(*leader) : std::nullopt) {
        transition = passage;
    }

    const std::optional<Vec2> anchor = leader ? std::optional{leader->position} : std::nullopt;
    const Rail* const old_scroll = std::exchange(scroll, guides.advance(anchor, world_dt));
    const bool off_target = std::exchange(free_look_ended, false) || scroll != old_scroll || changes.new_leader;
    if (!transition && (off_target || changes.regrouped)) {
        transition = {.seconds = director.settings().director.blend_time, .secondary = is_detached()};
    }
    if (transition) {
        transition->off_target = transition->off_target || off_target;
    }
    return transition;
}

std::optional<Transition> Camera::Pipeline::update_confinement(const Target& leader) {
    const Confinement next = confinement_rule ? confinement_rule(leader) : Confinement{};
    require::amount("a confinement's slide_time", next.slide_time);
    if (std::exchange(confined_to, next.walls) == next.walls || is_detached()) {
        return std::nullopt;
    }
    return Transition{.seconds = next.slide_time, .curve = next.slide_time > 0.0F ? Curve::smooth : Curve::cut};
}

// Where the view should be. Each step may overrule those before: following, guides, rules, group zoom, the shot.
Framing Camera::Pipeline::compose_framing(bool jumped, float world_dt) {
    const CameraSettings& settings = director.settings();
    const Vec2 size = settings.view.size() * viewport.size();
    const bool present = group.middle().has_value();
    last_middle = present ? group.middle() : last_middle;
    const Target target = last_middle.value_or(Target{.position = size / (2.0F * settings.zoom * requests.zoom)});
    if (jumped || !last_middle) {
        follower = Follower{target.position};
    }

    const View shown{mount.steady_pose(), size};
    Framing framing = follower.step(settings, target, requests, shown, present && !jumped ? world_dt : 0.0F);
    framing.anchored = present;
    framing.dt = world_dt;

    if (scroll) {
        scroll->frame(framing);
    } else {
        guides.frame(framing);
    }
    for (const FramingRule& rule : rules) {
        rule(framing);
    }

    if (present && !scroll) {
        const Pose leading{framing.pose.position + framing.look_ahead, framing.pose.angle};
        group_zoom = group.zoom_to_fit(leading, size * Vec2{settings.hard_zone.width, settings.hard_zone.height});
    }
    framing.pose.zoom = std::min(framing.pose.zoom, std::max(group_zoom, settings.director.min_zoom));

    const Shot* shot = director.shots().live();
    if (const std::optional<Pose> fixed = free_pose || !shot ? free_pose : shot->pose) {
        framing = {.target = target, .pose = *fixed, .anchored = false, .dt = world_dt};
    }
    if (shot && shot->rule && !free_pose) {
        shot->rule(framing);
    }
    return framing;
}

// What the mount is to be asked for, but for the pose, which a blend may yet change.
Aim Camera::Pipeline::aim_for(const Framing& framing) const {
    std::shared_ptr<const Walls> room = director.zones().room();
    room = room ? room : confined_to;
    const bool away = !framing.anchored && (group.middle() || is_detached()) && !free_pose;
    if (room && away && !room->is_open(framing.pose.position)) {
        room.reset(); // a shot or a scroll may look beyond the target's room
    }
    return {.destination = framing.anchored ? group.anchor() : framing.pose.position,
            .min_zoom = director.settings().director.min_zoom,
            .screen_share = viewport.size(),
            .room = std::move(room)};
}

void Camera::Pipeline::move_mount(const Framing& framing, Aim aim, bool cut, float dt) {
    const CameraSettings& settings = director.settings();
    aim.pose = {framing.pose.position, framing.pose.angle, framing.pose.zoom / settings.zoom};
    aim.look_ahead = framing.look_ahead;
    if (framing.anchored) {
        aim.anchor = group.anchor();
        aim.companions = group.companions();
        aim.to_middle = framing.target.to_middle;
    }
    if (cut) {
        mount.cut(aim, settings);
    } else {
        mount.tick(aim, settings, dt);
    }

    goal = {framing.pose.position + framing.look_ahead, framing.pose.angle, framing.pose.zoom};
    if (free_pose) {
        free_pose->position += mount.rebase(); // so that panning into a wall does not pile up
    }
    if (settings.view.pixel_art) {
        pixel_lock.tick(mount.view(), group.anchor(), cut);
    }
}

// Whether the view is in free look or a fixed shot, and so ignores the targets.
bool Camera::Pipeline::is_detached() const {
    const Shot* shot = director.shots().live();
    return free_pose || (shot != nullptr && shot->pose);
}

} // namespace hooke
