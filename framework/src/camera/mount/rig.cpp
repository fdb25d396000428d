#include "camera/mount/rig.hpp"

#include "camera/mount/feelers.hpp"
#include "camera/mount/foresight.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float view_slope = 2.3F;       // see `side_limits`
constexpr float limit_turn_lead = 0.12F; // s
constexpr float hurry_gain = 4.5F;       // a side retreats at up to this many times the anchor's speed,
constexpr float hurry_turn = 1.3F;       // plus this many times the speed that turning gives the corners,
constexpr float hurry_base = 0.4F;       // plus this many half heights a second
constexpr float contact_gap = 0.5F;      // px
constexpr float shove_speed = 1000.0F;   // px/s: a wall that would push the view faster than this has switched

Pose asked_pose(const Aim& aim, const MountSettings& settings) {
    return {aim.pose.position, aim.pose.angle, aim.pose.zoom * settings.zoom};
}

} // namespace

void Mount::Rig::cut(const Aim& aim, const MountSettings& settings) {
    adopt_walls(aim, settings);
    size_ = settings.view.size() * aim.screen_share;
    lens_ = LensSprings{asked_pose(aim, settings)};
    tracker_.cut(aim, walls_, nearby_);
    placed_ = false;
    gather(tracker_.eye());

    pull_in_ = PullIn{};
    goal_ = choose_goal(aim, settings);
    dolly_ = {goal_.position};
    clutch_ = {};
    pull_in_ = PullIn{goal_.share};
    retreat_ = Retreat{limits(), tracker_.eye()};
    leeway_ = Leeway{clear_view().pose, grown(clear_view()).position};
    present(settings);
    before_ = now_;
    placed_ = true;
}

void Mount::Rig::tick(const Aim& aim, const MountSettings& settings, float dt) {
    if (!placed_) {
        cut(aim, settings);
        return;
    }
    obey_changed_walls(aim, settings, dt);
    if (dt == 0.0F) {
        return;
    }
    before_ = now_;
    const Box last{clear_view()};
    const Vec2 offset_before = last.to_local(last.center - tracker_.anchor().position());
    size_ = settings.view.size() * aim.screen_share;
    lens_.advance(asked_pose(aim, settings), settings, dt);
    shake_.advance(settings.shake, dt);

    gather(tracker_.plan(aim, last, dolly_.velocity, settings, dt));
    if (!tracker_.move(last, walls_, nearby_, dt)) {
        cut(aim, settings);
        return;
    }
    if (!nearby_.is_clear(before_.anchor, tracker_.eye())) {
        before_.anchor = tracker_.eye(); // it slid round a corner, so the way between is not open
    }
    spring_towards(choose_goal(aim, settings), settings, dt);
    keep_clear(last, offset_before, settings, dt);
    present(settings);
}

// Returns whether anything has changed.
bool Mount::Rig::adopt_walls(const Aim& aim, const MountSettings& settings) {
    const bool on = settings.walls.enabled;
    const WallState state{aim.room, (level_ ? level_->revision() : 0) + (aim.room ? aim.room->revision() : 0), on,
                          settings.walls.margin, settings.view.pixel_art ? 1.0F : settings.walls.max_pull_in};
    walls_ = {on ? level_.get() : nullptr, on ? aim.room.get() : nullptr, state.margin};
    return std::exchange(wall_state_, state) != state;
}

// A wall that only nudges the view is left to the rest of the tick. For any other, the clear view jumps.
void Mount::Rig::obey_changed_walls(const Aim& aim, const MountSettings& settings, float dt) {
    const bool new_room = aim.room != wall_state_.room;
    const Pose grown_before = grown(clear_view());
    if (!adopt_walls(aim, settings)) {
        return;
    }
    const Vec2 anchor_before = tracker_.eye();
    tracker_.escape(new_room ? aim.anchor : std::nullopt, walls_, nearby_);
    now_.anchor = tracker_.eye();
    gather(tracker_.eye());

    View view = clear_view();
    view.pose = fit(view, Box{view}, {tracker_.eye(), max_zoom()}, nearby_);
    const Pose pose = grown_to(view, max_zoom(), tracker_.eye(), limits());
    const float shove = glm::distance(pose.position, grown_before.position) +
                        std::abs(0.5F / pose.zoom - 0.5F / grown_before.zoom) * glm::length(size_);
    if (shove > shove_speed * dt || new_room) {
        dolly_.position = goal_.position = view.pose.position;
        pull_in_ = PullIn{asked_view().pose.zoom / view.pose.zoom};
        retreat_ = Retreat{limits(), tracker_.eye()};
        leeway_.ease_from(steady_.pose, view.pose, pose, tracker_.eye() - anchor_before);
        present(settings);
        before_ = now_;
    }
}

Goal Mount::Rig::choose_goal(const Aim& aim, const MountSettings& settings) {
    const Vec2 anchor = tracker_.anchor().position();
    const Vec2 lead = tracker_.lead();
    hard_zone_.share = {settings.hard_zone.width, settings.hard_zone.height};
    hard_zone_.clearance = std::max(0.0F, nearby_.clearance(anchor) - walls_.margin);

    View wanted{lens_.pose_at(aim.pose.position), size_};
    Box box{wanted};
    report_.look_ahead = shortened_look_ahead(box, anchor, aim.look_ahead, walls_, report_.ahead);
    box.center += report_.look_ahead;
    wanted.pose.position = box.center_within(anchor + lead, -hard_zone_.share * box.half, hard_zone_.share * box.half);

    const Outlook outlook{hard_zone_.clearance, lens_.turn_speed(), pull_in_.share(), max_zoom(), lead};
    const Goal goal = reachable_goal(wanted, tracker_.anchor(), outlook, nearby_);
    hard_zone_.wall_push = goal.position - wanted.pose.position;
    return goal;
}

void Mount::Rig::spring_towards(const Goal& goal, const MountSettings& settings, float dt) {
    const Box axes{asked_view()};
    const Vec2 speed = axes.to_local(dolly_.velocity);
    dolly_.velocity += axes.to_world(braked(speed, gaps_, settings.walls.braking, dt) - speed);
    const Vec2 pulled_to = goal_.position + clutch_.slip();
    clutch_.advance(axes, goal_.position, goal.position, dt);
    dolly_.advance(pulled_to, goal.position + clutch_.slip(), axes, settings, dt);
    goal_ = goal;

    // Shrinking about the anchor keeps it in its place on the screen.
    const float share_before = pull_in_.share();
    pull_in_.advance(goal.share, 1.0F / wall_state_.max_pull_in, settings.walls, dt);
    dolly_.position += (dolly_.position - tracker_.eye()) * std::min(0.0F, pull_in_.share() / share_before - 1.0F);
}

// Takes the sprung view through the hard zone, the side limits and the fit, and tells the springs where it ended up.
void Mount::Rig::keep_clear(const Box& last, Vec2 offset_before, const MountSettings& settings, float dt) {
    const Vec2 eye = tracker_.eye();
    View view = clear_view();
    const Box sprung{view};
    if (!tracker_.is_holding()) {
        view.pose.position = clutch_.crept(sprung, goal_.position, dt);
    }
    if (tracker_.has_target()) {
        const float recovery = tracker_.is_holding() ? 4.0F : 1.0F; // on the way to a target, the springs lead
        view.pose.position = hard_zone_.hold(Box{view}, tracker_.anchor().position(), offset_before, recovery, dt);
    }

    const Vec2 half = sprung.half / pull_in_.share();
    const float top_speed = hurry_gain * tracker_.anchor().top_speed() + hurry_base * half.y +
                            hurry_turn * glm::radians(std::abs(lens_.turn_speed())) * glm::length(half);
    const Sides allowed = retreat_.allow(last, sprung, limits(), eye, top_speed, dt);
    const FitRules rules{.anchor = eye, .max_zoom = max_zoom(), .limits = tracker_.is_holding() ? allowed : no_limits};
    const Pose pose = fit(view, last, rules, nearby_);

    if (!tracker_.is_holding()) {
        clutch_.block(sprung, pose.position - view.pose.position, goal_.position);
    }
    dolly_.push_to(pose.position, goal_.position, sprung, settings, dt);
    pull_in_.push_to(pull_in_.share() * (view.pose.zoom / pose.zoom), goal_.share, settings.walls, dt);
    view = clear_view();
    retreat_.record(last, Box{view}, dt);
    leeway_.advance(view, grown(view).position, max_zoom(), top_speed, settings.spring, dt);
}

// Shakes the clear view, makes the frame to draw, and casts the rays that the report and the next tick use.
void Mount::Rig::present(const MountSettings& settings) {
    const Vec2 anchor = tracker_.eye();
    const View calm = clear_view();
    const View shaken = jolted(calm, shake_.jolt(settings.shake), {anchor, max_zoom()}, nearby_);
    now_ = leeway_.frame_of(shaken, anchor, max_zoom(), nearby_);
    steady_ = shaken.pose == calm.pose ? now_.view : leeway_.frame_of(calm, anchor, max_zoom(), nearby_).view;

    const Box box{calm};
    for (std::size_t side = 0; side < 4; ++side) {
        const float speed = std::max(0.0F, glm::dot(dolly_.velocity, box.outward(side)));
        const SideFeel feel = feel_side(box, side, 16.0F + speed * speed / settings.walls.braking, walls_);
        gaps_[side] = feel.gap;
        report_.sides[side] = feel.feeler;
        report_.contacts[side] = feel.gap <= contact_gap;
    }
    View goal{lens_.pose_at(goal_.position), size_};
    goal.pose.zoom /= goal_.share;
    report_.goal = grown(goal);
    report_.anchor = anchor;
    report_.target_outside = tracker_.anchor().is_blocked();
    report_.pull_in = std::min(1.0F / pull_in_.share(), wall_state_.max_pull_in);
    report_.trauma = shake_.trauma();
}

// Finds every face that a view could touch while it holds the anchor on its way to `bound_for`.
void Mount::Rig::gather(Vec2 bound_for) {
    const float diagonal = glm::length(size_) / asked_view().pose.zoom;
    const Rect way = Rect::around(tracker_.eye(), {})
                         .joined(Rect::around(tracker_.anchor().position(), {}))
                         .joined(Rect::around(bound_for, {}));
    const Rect area = way.grown(1.1F * diagonal);
    nearby_.gather(walls_, placed_ ? area.joined(now_.view.bounds().grown(diagonal / 8.0F)) : area);
}

View Mount::Rig::clear_view() const {
    View view = asked_view();
    view.pose.zoom /= pull_in_.share();
    return view;
}

// The side limits at the view's angle now, and at the one that it is about to have.
Sides Mount::Rig::limits() const {
    Box box{asked_view()};
    const Sides now = side_limits(box, tracker_.eye(), view_slope, nearby_);
    if (std::abs(lens_.turn_speed()) < 0.5F) {
        return now;
    }
    box.right = rotated(box.right, std::clamp(lens_.turn_speed() * limit_turn_lead, -10.0F, 10.0F));
    return tightened(now, side_limits(box, tracker_.eye(), view_slope, nearby_), {});
}

} // namespace hooke
