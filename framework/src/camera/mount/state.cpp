#include "camera/mount/state.hpp"

#include "camera/mount/wall_rays.hpp"

#include <algorithm>
#include <utility>

namespace hooke {

Mount::State::State(std::shared_ptr<const Walls> walls) : level_walls_{std::move(walls)} {}

void Mount::State::cut(const Aim& aim, const MountSettings& settings) {
    apply_settings(aim, settings);
    free_.cut(aim, {}, settings);
    const Box asked = Box::of(free_.view());
    // A target that is on a wall is taken to stand on it.
    now_.eye = subject_of(aim) - asked.to_world({0.0F, tuning::eye_clearance * asked.unit()});
    free_.cut(aim, place_eye(aim), settings);
    now_.holds_target = aim.anchor.has_value();

    now_.view = steady_ = free_.view();
    steady_.pose.position = Box::of(steady_).center_within(now_.eye, -asked.half, asked.half);
    gather_walls({});
    planner_.settle(moment(), plan_rules(aim));
    slide_ = {};
    mask_.reset();
    is_placed_ = false;
    finish_tick(settings, 0.0F);
    is_placed_ = true;
}

void Mount::State::tick(const Aim& aim, const MountSettings& settings, float dt) {
    if (!is_placed_) {
        cut(aim, settings);
        return;
    }
    if (dt == 0.0F) { // nothing moves, but walls may have switched
        gather_walls({});
        now_.view.overhang = walls_.overhang(Box::of(now_.view), now_.eye);
        before_ = now_;
        mask_.update(Box::of(now_.view), now_.eye, walls_, 0.0F);
        return;
    }
    const bool is_new_room = aim.room != room_walls_;
    before_ = now_;
    apply_settings(aim, settings);

    const Trend trend = free_.advance(aim, place_eye(aim), settings, Box::of(steady_), dt);
    now_.holds_target = free_.hold() == Hold::keep;
    if (free_.has_jumped()) {
        before_.target = now_.target;
        before_.holds_target = now_.holds_target;
    }
    gather_walls(trend);
    const PlanRules rules = plan_rules(aim);
    // For the first half of a slide, the target may still be in the room before.
    const Moment planned = moment(is_new_room || slide_.elapsed < slide_.seconds / 2.0F);
    if (is_new_room) {
        planner_.settle(planned, rules);
    }
    planner_.advance(planned, trend, rules, dt);
    slide_.elapsed += dt;
    if (is_new_room) {
        enter_room(aim, dt);
    }
    shake_.advance(settings.shake, dt);
    finish_tick(settings, dt);
}

void Mount::State::apply_settings(const Aim& aim, const MountSettings& settings) {
    room_walls_ = aim.room;
    to_middle_ = aim.to_middle;
    settings_ = settings.walls;
    settings_.max_pull_in = settings.view.pixel_art ? 1.0F : settings_.max_pull_in;
    walls_.keep_to(settings_.enabled ? level_walls_.get() : nullptr, settings_.enabled ? room_walls_.get() : nullptr,
                   settings_.margin);
}

// Puts the eye by the target, and returns as much of the look-ahead as the walls leave room for.
Vec2 Mount::State::place_eye(const Aim& aim) {
    Box box = Box::of(free_.view());
    box.center = aim.pose.position;
    now_.target = subject_of(aim);
    now_.eye = walls_.find_eye(now_.target, now_.eye, box.unit());
    cast_look_ahead_ray(box, now_.eye, aim.look_ahead, settings_.margin, walls_, report_);
    return report_.look_ahead;
}

// Finds every face that the plan could meet. A view that holds the eye lies within its own size of it.
void Mount::State::gather_walls(const Trend& trend) {
    const Box free = Box::of(free_.view());
    const Vec2 start = now_.holds_target ? now_.target : steady_.pose.position;
    const Vec2 end = start + expected_travel(now_.holds_target ? trend.target : trend.free, free.unit());
    const Vec2 reach = trend.turn == 0.0F ? free.bounds().size() : Vec2{2.0F * glm::length(free.half)};
    const Rect area{glm::min(start, end) - reach, glm::max(start, end) + reach};
    walls_.gather(area.joined(now_.view.bounds()).grown(tuning::wall_slack * free.unit() + settings_.margin),
                  free.unit());
}

// The plan has jumped to the new room, so the slide makes up the difference.
void Mount::State::enter_room(const Aim& aim, float dt) {
    slide_ = {};
    const Pose planned = planned_view().pose;
    const Vec2 planned_velocity =
        (planner_.plan().empty() ? free_.springs().velocity()
                                 : (planner_.plan()[1].center - planned.position) / knot_times[1]);
    slide_ = {{steady_.pose.position + velocity_ * dt - planned.position, std::log(steady_.pose.zoom / planned.zoom)},
              {velocity_ - planned_velocity, 0.0F},
              aim.room_time};
}

// A target that is `entering` a room is planned for as if it were in it already.
Moment Mount::State::moment(bool entering) const {
    return {Box::of(free_.view()), entering ? now_.eye : now_.target, now_.eye};
}

View Mount::State::planned_view() const {
    View view = free_.view();
    const Offset offset = planner_.offset();
    const glm::vec3 gap = slide_.gap();
    view.pose.position += offset.shift + Vec2{gap};
    view.pose.zoom *= std::exp(gap.z) / offset.share;
    return view;
}

// Walls may always take back the space that a zoom out left round a group.
float Mount::State::max_zoom() const {
    const float zoom = free_.view().pose.zoom;
    return settings_.max_pull_in > 1.0F ? std::max(zoom * settings_.max_pull_in, free_.tight_zoom()) : zoom;
}

PlanRules Mount::State::plan_rules(const Aim& aim) const {
    return {.walls = walls_,
            .settings = settings_,
            .least_share = free_.view().pose.zoom / max_zoom(),
            .hold = free_.hold(),
            .companions = aim.companions,
            .last_shown = Box::of(steady_)};
}

// Where corners give, pulling in is the planner's to decide, and the fit only rounds that off.
FitRules Mount::State::fit_rules(const Frame& frame, std::span<const Box> neighbours) const {
    const float asked_zoom = free_.view().pose.zoom;
    const float zoom = frame.view.pose.zoom;
    const bool is_stiff = settings_.give == 0.0F;
    const float rounded_off = zoom > asked_zoom ? std::min(max_zoom(), zoom * (1.0F + 2.0F * tuning::snap)) : zoom;
    return {.eye = frame.eye,
            .neighbours = neighbours,
            .tolerance = tuning::snap * Box::of(frame.view).unit(),
            .all_rigid = is_stiff,
            .max_zoom = is_stiff ? max_zoom() : rounded_off};
}

// Fits the planned view, shakes it, and works out all that drawing and the report need.
void Mount::State::finish_tick(const MountSettings& settings, float dt) {
    const View planned = now_.view = planned_view();
    const Box last = Box::of(is_placed_ ? steady_ : planned);
    walls_.include(Box::of(planned));
    const bool may_cross = is_placed_ || settings_.give > 0.0F || planned.pose.zoom >= max_zoom();
    FitRules rules = fit_rules(now_, {&last, may_cross ? 1U : 0U});
    const std::array body{now_.target, now_.target + to_middle_};
    rules.targets = slide_.is_running() && free_.held().size() == 1 ? body : free_.held();
    if (level_walls_ && std::exchange(revision_, level_walls_->revision()) != level_walls_->revision()) {
        rules.tolerance += tuning::wall_shove_speed * last.unit() * dt;
    }
    steady_ = {fit(planned, rules, walls_), planned.size};
    const Box steady = Box::of(steady_);
    velocity_ = is_placed_ ? (steady.center - last.center) / dt : Vec2{};

    const float asked_zoom = free_.view().pose.zoom;
    const float correction =
        glm::distance(steady.center, planned.pose.position) + Box::of(planned).unit() - steady.unit();
    if (correction > tuning::snap * steady.unit() && slide_.is_running()) {
        slide_.push({steady.center - planned.pose.position, 0.0F}, dt);
    } else if (correction > tuning::snap * steady.unit()) {
        planner_.correct({steady.center - free_.view().pose.position, asked_zoom / steady_.pose.zoom});
    }

    rules.max_zoom = max_zoom();
    now_.view.pose = jolted(steady_, shake_.jolt(settings.shake), rules, walls_);
    const Box shown = Box::of(now_.view);
    before_ = is_placed_ ? before_ : now_;

    // The mask serves every view between the two ticks.
    Rect both{-shown.half, shown.half};
    for (const Vec2 corner : before_.view.corners()) {
        both = both.joined({shown.to_local(corner - shown.center), shown.to_local(corner - shown.center)});
    }
    const Box area{shown.center + shown.to_world(both.center()), both.size() / 2.0F, shown.right};
    walls_.include(area);
    now_.view.overhang = walls_.overhang(shown, now_.eye);
    mask_.update(area, now_.eye, walls_, dt);
    fill_report();
}

void Mount::State::fill_report() {
    const Box steady = Box::of(steady_);
    cast_side_rays(steady, settings_.margin, walls_, report_);
    report_.goal = free_.springs().goal();
    report_.free = free_.view().pose;
    report_.anchor = now_.eye;
    report_.target_outside = free_.hold() != Hold::none && is_beyond_wall(now_.target, now_.eye, steady.unit());
    report_.pull_in = std::max(steady_.pose.zoom / report_.free.zoom, 1.0F);
    report_.trauma = shake_.trauma();
}

Vec2 Mount::State::rebase() {
    const Vec2 shift = planner_.offset().shift;
    free_.shift(shift);
    planner_.clear_shift();
    return shift;
}

View Mount::State::view(float alpha) const {
    if (alpha >= 1.0F || std::isnan(alpha)) {
        return now_.view;
    }
    const float back = 1.0F - std::max(alpha, 0.0F);
    Frame frame = now_;
    Pose& pose = frame.view.pose;
    pose.position += (before_.view.pose.position - pose.position) * back;
    pose.angle += shorter_arc(pose.angle, before_.view.pose.angle) * back;
    pose.zoom /= 1.0F + (pose.zoom / before_.view.pose.zoom - 1.0F) * back; // the size changes evenly
    frame.target += (before_.target - now_.target) * back;
    if (const Vec2 eye = now_.eye + (before_.eye - now_.eye) * back; !walls_.raycast(now_.eye, eye)) {
        frame.eye = eye;
    }

    const std::array ticks{Box::of(before_.view), Box::of(now_.view)};
    FitRules rules = fit_rules(frame, ticks);
    rules.targets = {&frame.target, now_.holds_target && before_.holds_target ? 1U : 0U};
    pose = fit(frame.view, rules, walls_);
    frame.view.overhang = walls_.overhang(Box::of(frame.view), frame.eye);
    return frame.view;
}

std::vector<View> Mount::State::plan() const {
    std::vector<View> views;
    for (const Box& box : planner_.plan()) {
        views.push_back({{box.center, angle_of(box.right), steady_.size.y / (2.0F * box.half.y)}, steady_.size});
    }
    return views;
}

void Mount::State::draw_mask(float alpha, bool soft, const std::function<void(const MaskVertex&)>& add_corner) const {
    if (settings_.mask) {
        mask_.draw(view(alpha), soft ? settings_.mask_softness : 0.0F, add_corner);
    }
}

} // namespace hooke
