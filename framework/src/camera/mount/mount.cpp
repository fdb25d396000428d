#include <hooke/camera/mount.hpp>

#include <hooke/core/error.hpp>

#include "camera/mount/anchor.hpp"
#include "camera/mount/feelers.hpp"
#include "camera/mount/fit.hpp"
#include "camera/mount/foresight.hpp"
#include "camera/mount/overhang.hpp"
#include "camera/mount/shake.hpp"
#include "camera/mount/springs.hpp"
#include "camera/mount/tune.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

TUNE(goal_slope, 3.0F);
TUNE(view_slope, 5.0F);
TUNE(foresight_time, 0.25F);
TUNE(turn_time, 0.3F);
TUNE(goal_zoom_cost, 8.0F);
TUNE(view_zoom_cost, 6.0F);
TUNE(goal_inset, 0.4F);
TUNE(goal_inset_max, 0.2F);
TUNE(guide_share, 0.25F);
TUNE(hurry_gain, 5.0F);
TUNE(hurry_base, 1.5F);
TUNE(hurry_upright, 0.56F);
TUNE(hurry_ramp, 15.0F);
TUNE(cushion_shrinks, 0.0F);
TUNE(zone_rate, 4.0F);
TUNE(hurry_turn, 3.0F);
TUNE(about_anchor, 1.0F);
TUNE(edge_keep, 0.3F);
TUNE(cushion_rate, 10.0F);
constexpr float stuck_time = 0.5F;   // s
constexpr float contact_gap = 0.5F;  // px
constexpr float sudden_shove = 16.0F; // px

void check_aim(const Aim& aim) {
    const Rect sane = Rect{}.grown(100.0F * world_limit);
    if (!sane.contains(aim.pose.position) || !sane.contains(aim.look_ahead) ||
        !sane.contains(aim.anchor.value_or(Vec2{})) || !std::isfinite(aim.pose.angle)) {
        throw Error{"a camera cannot aim at ({}, {}), turned {} degrees; give a finite position, anchor, look-ahead "
                    "and angle",
                    aim.pose.position.x, aim.pose.position.y, aim.pose.angle};
    }
    if (!std::isnormal(aim.pose.zoom) || !is_finite(aim.screen_share) ||
        std::min({aim.pose.zoom, aim.screen_share.x, aim.screen_share.y}) <= 0.0F) {
        throw Error{"a camera cannot zoom by {} on a screen share of ({}, {}); keep them above 0", aim.pose.zoom,
                    aim.screen_share.x, aim.screen_share.y};
    }
}

Pose asked_pose(const Aim& aim, const MountSettings& settings) {
    return {aim.pose.position, aim.pose.angle, aim.pose.zoom * settings.zoom};
}

} // namespace

struct Frame {
    View view;
    Vec2 anchor{};
    float max_zoom = 1.0F;
    bool clear = true;
};

struct WallState {
    std::shared_ptr<const Walls> room;
    std::uint64_t revision = 0;
    bool enabled = true;
    float margin = 0.0F;
    float max_pull_in = 1.0F;

    bool operator==(const WallState&) const = default;
};

struct Mount::State {
    std::shared_ptr<const Walls> level;
    WallState wall_state;
    WallSet walls;
    Surroundings nearby;
    Anchor anchor;
    Dolly ghost;
    Vec2 ghost_goal{};
    bool anchored = false;
    float stuck_for = 0.0F;

    Lens lens;
    Dolly dolly;
    Motion share{1.0F};
    Vec2 hard_zone{1.0F};
    Vec2 wall_push{};
    Sides limits = no_limits;
    Sides retreat{};
    Sides gaps = no_limits;
    float clearance = unlimited;
    Shake shake;
    Dolly ease;
    Motion ease_zoom;

    Vec2 size{640.0F, 360.0F};
    Pose steady;
    Frame before;
    Frame now;
    MountReport report;
    bool placed = false;

    View asked_view() const { return {lens.pose_at(dolly.position), size}; }
    View clear_view() const {
        View view = asked_view();
        view.pose.zoom /= share.value;
        return view;
    }
    float max_zoom() const { return asked_view().pose.zoom * wall_state.max_pull_in; }

    bool adopt_walls(const Aim& aim, const MountSettings& settings) {
        const bool on = settings.walls.enabled;
        const WallState state{aim.room, (level ? level->revision() : 0) + (aim.room ? aim.room->revision() : 0), on,
                              settings.walls.margin, settings.view.pixel_art ? 1.0F : settings.walls.max_pull_in};
        walls = {on ? level.get() : nullptr, on ? aim.room.get() : nullptr, state.margin};
        return std::exchange(wall_state, state) != state;
    }

    void gather(Vec2 bound_for) {
        const Vec2 from = anchor.position();
        const float reach = glm::length(size) / asked_view().pose.zoom * 1.1F;
        const Rect area = Rect{from, from}.joined({bound_for, bound_for}).grown(reach);
        nearby.gather(walls, now.clear && before.clear ? area : area.joined(now.view.bounds().grown(reach / 8.0F)));
    }

    FitRules rules(const Box& /*box*/) const {
        return {.anchor = anchor.position(),
                .zoom_cost = view_zoom_cost,
                .max_zoom = max_zoom()};
    }

    Sides limits_of(const Box& box, Vec2 from, float slope) const {
        Sides found = side_limits(box, from, slope, nearby);
        for (float& limit : found) {
            limit -= walls.margin * 0.0F;
        }
        return found;
    }

    // Returns the goal's share.
    float choose_goal(const Aim& aim, Vec2 lead) {
        const Vec2 at = anchor.position();
        View wanted{lens.pose_at(aim.pose.position), size};
        const Box box{wanted};
        report.look_ahead = shortened_look_ahead(box, at, aim.look_ahead, walls, report.ahead);
        const Vec2 zone = hard_zone * box.half;
        wanted.pose.position += report.look_ahead;
        const Vec2 offset = box.to_local(wanted.pose.position - at - lead);
        wanted.pose.position += box.to_world(glm::clamp(offset, -zone, zone) - offset);

        Vec2 ahead = limited(anchor.velocity() * foresight_time, box.half.y);
        for (int tries = 0; !nearby.is_clear(at, at + ahead); ++tries) {
            ahead *= tries < 3 ? 0.5F : 0.0F;
        }
        Box turned = box;
        turned.right = rotated(box.right, std::clamp(lens.turn_speed() * turn_time, -20.0F, 20.0F));
        FitRules goal_rules = rules(box);
        goal_rules.inset = glm::min(goal_inset * std::max(0.0F, clearance - walls.margin) / box.half, Vec2{goal_inset_max});
        goal_rules.lead = lead;
        goal_rules.zoom_cost = goal_zoom_cost;
        const Sides here = limits_of(box, at, goal_slope);
        Sides coming = limits_of(turned, at + ahead, goal_slope);
        for (std::size_t side = 0; side < 4; ++side) {
            coming[side] += std::max(0.0F, glm::dot(ahead, box.outward(side)));
        }
        goal_rules.limits = tightened(here, coming, box.half, true);
        Box guide = box;
        guide.center = at;
        guide.half *= guide_share;

        report.goal = fit(wanted, guide, goal_rules, nearby);
        const float goal_share = wanted.pose.zoom / report.goal.zoom;
        if (placed && share.value < goal_share) {
            wanted.pose.zoom /= share.value;
            report.goal.position = fit(wanted, guide, goal_rules, nearby).position;
        }
        wall_push = report.goal.position - wanted.pose.position;
        return goal_share;
    }

    Vec2 in_hard_zone(const Box& box, Vec2 was, float dt) const {
        const Vec2 zone = hard_zone * box.half;
        const Vec2 push = box.to_local(wall_push);
        const Vec2 offset = box.to_local(box.center - anchor.position());
        const Vec2 widest = glm::max(zone, box.half - edge_keep * (clearance - walls.margin));
        const Vec2 low = glm::max(glm::min(push, 0.0F) - zone, -widest);
        const Vec2 high = glm::min(glm::max(push, 0.0F) + zone, widest);
        const float fade = std::exp(-zone_rate * dt);
        const Vec2 held = glm::clamp(offset, low + glm::min(was - low, 0.0F) * fade, high + glm::max(was - high, 0.0F) * fade);
        return box.center + box.to_world(held - offset);
    }

    View shaken(const View& calm, const ShakeSettings& settings) const {
        const Jolt jolt = shake.jolt(settings);
        if (jolt.reach + jolt.swing == 0.0F) {
            return calm;
        }
        const Box box{calm};
        const float reach = (jolt.reach + glm::radians(jolt.swing) * glm::length(size) / 2.0F) / calm.pose.zoom;
        const float growth = 1.0F + reach / std::min(box.half.x, box.half.y);
        View view = calm;
        view.pose.zoom /= growth;
        view.pose = fit(view, box, rules(box), nearby);
        const float roomy_zoom = view.pose.zoom;
        view.pose.zoom = std::clamp(roomy_zoom * growth, calm.pose.zoom, std::max(calm.pose.zoom, max_zoom()));
        const float room = growth > 1.0F ? std::clamp((view.pose.zoom / roomy_zoom - 1.0F) / (growth - 1.0F), 0.0F, 1.0F) : 1.0F;
        view.pose.position += box.to_world(jolt.offset) / view.pose.zoom;
        view.pose.angle += jolt.angle * room;
        view.pose = fit(view, box, rules(box), nearby);
        return view;
    }

    Frame frame_of(View view) const {
        Frame frame{view, anchor.position(), max_zoom(), view.pose.zoom <= max_zoom()};
        frame.view.pose = grown_to(view, frame.max_zoom, frame.anchor, limits);
        if (ease.position != Vec2{} || ease_zoom.value != 0.0F) {
            frame.clear = false;
            frame.view.pose.position += ease.position;
            frame.view.pose.zoom *= std::exp(ease_zoom.value);
            const Box box{frame.view};
            const Vec2 offset = box.to_local(box.center - frame.anchor);
            frame.view.pose.position += box.to_world(glm::clamp(offset, -box.half, box.half) - offset);
        }
        frame.view.overhang = frame.clear ? 0.0F : overhang_of(frame.view, frame.anchor, nearby);
        return frame;
    }

    void finish(const MountSettings& settings) {
        const View calm = clear_view();
        const View jolted = shaken(calm, settings.shake);
        now = frame_of(jolted);
        steady = jolted.pose == calm.pose ? now.view.pose : frame_of(calm).view.pose;
        const Box box{calm};
        for (std::size_t side = 0; side < 4; ++side) {
            const float speed = std::max(0.0F, glm::dot(dolly.velocity, box.outward(side)));
            const float range = 16.0F + speed * speed / settings.walls.braking;
            const SideFeel feel = feel_side(box, side, range, walls);
            gaps[side] = feel.gap;
            report.sides[side] = feel.feeler;
            report.contacts[side] = feel.gap <= contact_gap;
        }
        report.goal = grown_to({report.goal, size}, max_zoom(), anchor.position(), limits);
        report.anchor = anchor.position();
        report.target_outside = anchor.is_blocked();
        report.pull_in = std::min(1.0F / share.value, wall_state.max_pull_in);
        report.trauma = shake.trauma();
    }

    Vec2 goal_position{};

    void cut(const Aim& aim, const MountSettings& settings) {
        adopt_walls(aim, settings);
        size = settings.view.size() * aim.screen_share;
        hard_zone = {settings.hard_zone.width, settings.hard_zone.height};
        lens = Lens{asked_pose(aim, settings)};
        ghost = {aim.pose.position};
        ghost_goal = aim.pose.position;
        anchored = aim.anchor.has_value();
        anchor = {};
        anchor.place(aim.anchor.value_or(aim.pose.position), walls, nearby);
        stuck_for = 0.0F;
        ease = {};
        ease_zoom = {};
        before.clear = now.clear = true;
        gather(anchor.position());
        clearance = nearby.clearance(anchor.position());
        placed = false;
        share = {choose_goal(aim, {})};
        dolly = {report.goal.position};
        goal_position = dolly.position;
        limits = limits_of(Box{asked_view()}, anchor.position(), view_slope);
        finish(settings);
        before = now;
        placed = true;
    }

    void reseat(Vec2 wanted, bool new_room, float dt) {
        const Vec2 was_at = anchor.position();
        anchor.place(new_room ? wanted : was_at, walls, nearby);
        gather(anchor.position());
        clearance = nearby.clearance(anchor.position());
        View view = clear_view();
        const Box box{view};
        view.pose = fit(view, box, rules(box), nearby);
        limits = limits_of(box, anchor.position(), view_slope);
        const Pose pose = grown_to(view, max_zoom(), anchor.position(), limits);
        const Vec2 shift = steady.position - pose.position;
        const float log_zoom = std::log(steady.zoom / pose.zoom);
        const float shove = glm::length(shift - ease.position) + std::abs(log_zoom - ease_zoom.value) * glm::length(box.half);
        if (shove > sudden_shove * dt * 60.0F || new_room) {
            dolly.position = view.pose.position;
            share = {asked_view().pose.zoom / view.pose.zoom};
            goal_position = dolly.position;
            ease.position = shift;
            ease_zoom.value = log_zoom;
            now.clear = false;
        }
        now.anchor = anchor.position();
    }

    void tick(const Aim& aim, const MountSettings& settings, float dt) {
        const Box axes{clear_view()};
        if (anchored) {
            ghost = {anchor.position(), dolly.velocity};
            ghost_goal = aim.pose.position;
        }
        if (!aim.anchor) {
            ghost.advance(std::exchange(ghost_goal, aim.pose.position), aim.pose.position, axes, settings, dt);
        }
        const Vec2 wanted = aim.anchor.value_or(ghost.position);
        const bool jumped = anchored != aim.anchor.has_value() || (anchored && anchor.is_jump(wanted, dt));
        anchored = aim.anchor.has_value();

        const bool new_room = aim.room && aim.room != wall_state.room;
        if (adopt_walls(aim, settings)) {
            reseat(wanted, new_room && !jumped, dt);
        }
        before = now;
        const Box last{clear_view()};
        size = settings.view.size() * aim.screen_share;
        hard_zone = {settings.hard_zone.width, settings.hard_zone.height};
        lens.advance(asked_pose(aim, settings), settings, dt);
        shake.advance(settings.shake, dt);

        gather(wanted);
        anchor.follow(wanted, jumped, nearby, dt);
        const Vec2 at = anchor.position();
        const bool stuck = anchor.is_blocked() && !Box{now.view}.contains(wanted) && walls.is_open(wanted);
        stuck_for = stuck ? stuck_for + dt : 0.0F;
        if (stuck_for > stuck_time) {
            cut(aim, settings);
            return;
        }
        if (!nearby.is_clear(before.anchor, at)) {
            before.anchor = at;
        }
        clearance = nearby.clearance(at);

        const float goal_share = choose_goal(aim, anchored ? Vec2{} : aim.pose.position - wanted);
        const Vec2 goal = report.goal.position;
        const Vec2 free_speed = last.to_local(dolly.velocity);
        dolly.velocity += last.to_world(braked(free_speed, gaps, settings.walls.braking, dt) - free_speed);
        dolly.advance(std::exchange(goal_position, goal), goal, last, settings, dt);
        const bool hurried = goal_share < share.value || share.velocity < 0.0F || share.value * wall_state.max_pull_in < 1.0F;
        const float rate = hurried ? settings.walls.pull_in_speed : settings.walls.ease_out_speed;
        const float share_was = share.value;
        share = settled(Spring{.stiffness = rate * rate}.step({share.value - goal_share, share.velocity}, 0.0F, dt), 1.0e-5F);
        share.value = std::clamp(share.value + goal_share, 1.0e-5F, 1.0F);
        dolly.position += (dolly.position - at) * (std::min(0.0F, share.value / share_was - 1.0F) * about_anchor);
        if (!now.clear) {
            const MountSettings easing{.spring = {settings.spring.stiffness, {}, settings.spring.mass}};
            ease.advance({}, {}, last, easing, dt);
            ease_zoom = settled(easing.spring.step(ease_zoom, 0.0F, dt), 1.0e-5F);
        }

        View view = clear_view();
        const Box box{view};
        view.pose.position = in_hard_zone(box, last.to_local(last.center - before.anchor), dt);
        FitRules view_rules = rules(box);
        const Sides old_limits = std::exchange(limits, limits_of(Box{asked_view()}, at, view_slope));
        const float hurry = (hurry_gain * anchor.top_speed() + (hurry_base + 2.0F * hurry_turn * glm::radians(std::abs(lens.turn_speed()))) * Box{asked_view()}.half.y) * dt;
        Sides cushioned = limits;
        for (std::size_t side = 0; side < 4; ++side) {
            const Vec2 out = box.outward(side);
            const float most = side < 2 ? hurry : hurry * hurry_upright;
            const float step = std::min(most, std::max(0.0F, retreat[side] * dt) + most * hurry_ramp * dt);
            const float extent = glm::dot(last.center - at, out) + last.half_towards(side);
            const float moved = glm::dot(at - before.anchor, out);
            const float gap = std::min(old_limits[side] - moved, limits[side] + most) - extent;
            if (gap > 0.0F && gap < unlimited) {
                cushioned[side] -= gap * std::exp(-cushion_rate * dt);
            }
            view_rules.limits[side] = std::max(limits[side], extent - step);
            cushioned[side] = std::max(cushioned[side], extent - step);
        }
        view_rules.limits = tightened(view_rules.limits, cushioned, box.half, cushion_shrinks > 0.5F);
        const Pose pose = fit(view, last, view_rules, nearby);
        for (std::size_t side = 0; side < 4; ++side) {
            retreat[side] = (glm::dot(last.center - pose.position, box.outward(side)) + last.half_towards(side) - box.half_towards(side) * view.pose.zoom / pose.zoom) / dt;
        }
#ifdef TUNING
        if (static bool dbg = getenv("DBG"); dbg) {
            Box f{View{pose, size}};
            printf("D lim %.0f %.0f %.0f %.0f  use %.0f %.0f %.0f %.0f ext %.0f %.0f %.0f %.0f goal %.0f %.0f s %.2f\n", limits[0], limits[1], limits[2], limits[3], view_rules.limits[0], view_rules.limits[1], view_rules.limits[2], view_rules.limits[3], f.reach(at, f.outward(0)), f.reach(at, f.outward(1)), f.reach(at, f.outward(2)), f.reach(at, f.outward(3)), goal.x, goal.y, goal_share);
        }
#endif
        dolly.push_to(pose.position, goal, box, settings, dt);
        share = pushed(share, share.value * (view.pose.zoom / pose.zoom), goal_share, settings.walls.pull_in_speed, dt);
        finish(settings);
    }
};

Mount::Mount(std::shared_ptr<const Walls> walls) : state_{std::make_unique<State>()} {
    state_->level = std::move(walls);
}
Mount::Mount(Mount&& other) noexcept = default;
Mount& Mount::operator=(Mount&& other) noexcept = default;
Mount::~Mount() = default;

void Mount::cut(const Aim& aim, const MountSettings& settings) {
    check_aim(aim);
    state_->cut(aim, settings);
}

void Mount::tick(const Aim& aim, const MountSettings& settings, float dt) {
    check_aim(aim);
    if (!std::isfinite(dt) || dt < 0.0F) {
        throw Error{"a camera cannot step by {} s; give a time of 0 or more", dt};
    }
    if (!state_->placed) {
        state_->cut(aim, settings);
    } else if (dt > 0.0F) {
        state_->tick(aim, settings, dt);
    }
}

void Mount::add_trauma(float trauma) {
    if (!std::isfinite(trauma)) {
        throw Error{"a camera cannot take a trauma of {}; give 0 to 1", trauma};
    }
    state_->shake.add_trauma(trauma);
}

void Mount::kick(Vec2 offset) {
    if (!is_finite(offset)) {
        throw Error{"a camera cannot be kicked by ({}, {}); give a finite offset", offset.x, offset.y};
    }
    const Pose& pose = state_->steady;
    state_->shake.kick(limited(rotated(offset, -pose.angle) * pose.zoom, state_->size.y));
}

View Mount::view(float alpha) const {
    const Frame& before = state_->before;
    const Frame& now = state_->now;
    if (alpha >= 1.0F || std::isnan(alpha)) {
        return now.view;
    }
    const float back = 1.0F - std::max(alpha, 0.0F);
    const Pose& from = before.view.pose;
    View view = now.view;
    view.pose.position += (from.position - view.pose.position) * back;
    view.pose.angle += shorter_arc(view.pose.angle, from.angle) * back;
    view.pose.zoom /= 1.0F + (view.pose.zoom / from.zoom - 1.0F) * back;
    const Vec2 anchor = now.anchor + (before.anchor - now.anchor) * back;
    if (before.clear && now.clear) {
        const float max_zoom = std::max(before.max_zoom, now.max_zoom);
        view.pose = fit(view, Box{view}, {.anchor = anchor, .zoom_cost = view_zoom_cost, .max_zoom = max_zoom}, state_->nearby);
        if (view.pose.zoom <= max_zoom) {
            return view;
        }
        view.pose.zoom = max_zoom;
    }
    view.overhang = overhang_of(view, anchor, state_->nearby);
    return view;
}

void Mount::mask(float alpha, std::vector<Vec2>& triangles) const {
    if (const View shown = view(alpha); shown.overhang > 0.0F) {
        const float back = alpha < 1.0F ? 1.0F - std::max(alpha, 0.0F) : 0.0F;
        append_mask(shown, state_->now.anchor + (state_->before.anchor - state_->now.anchor) * back, state_->nearby, triangles);
    }
}

Pose Mount::steady_pose() const { return state_->steady; }
const MountReport& Mount::report() const { return state_->report; }

} // namespace hooke
