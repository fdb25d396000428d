#include "camera/mount/state.hpp"

#include "camera/mount/feelers.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

Vec2 subject_of(const Aim& aim) { return aim.anchor.value_or(aim.destination.value_or(aim.pose.position)); }

bool shows(const View& view, Vec2 point) {
    const Box box = Box::of(view);
    return box.contains(point, tuning::snap * box.unit() + rounding_at(point));
}

} // namespace

Mount::State::State(std::shared_ptr<const Walls> walls) : level_{std::move(walls)} { held_.reserve(16); }

void Mount::State::cut(const Aim& aim, const MountSettings& settings) {
    adopt(aim, settings);
    springs_ = Springs{{aim.pose.position, aim.pose.angle, aim.pose.zoom * settings.zoom}};
    const Box asked = Box::of(free_view());
    const Vec2 subject = subject_of(aim);
    has_target_ = aim.anchor.has_value();
    // A target that is on a wall is taken to stand on it.
    const Vec2 above = subject - asked.to_world({0.0F, tuning::eye_clearance * asked.unit()});
    now_ = {free_view(), subject, walls_.find_eye(subject, above, asked.unit()), has_target_};

    springs_ = Springs{goal_of(aim, settings)};
    steady_ = free_view();
    steady_.pose.position = Box::of(steady_).center_within(now_.eye, -asked.half, asked.half);
    held_.assign(has_target_ ? 1 : 0, subject);
    keep_group_on_screen(aim, settings, 0.0F);
    gather({});
    planner_.settle(moment(), plan_rules(aim));
    slide_ = {};
    mask_.reset();
    is_placed_ = false;
    present(settings, 0.0F);
    is_placed_ = true;
}

void Mount::State::tick(const Aim& aim, const MountSettings& settings, float dt) {
    if (!is_placed_) {
        cut(aim, settings);
        return;
    }
    if (dt == 0.0F) { // nothing moves, but walls may have switched
        gather({});
        now_.view.overhang = walls_.overhang(Box::of(now_.view), now_.eye);
        before_ = now_;
        mask_.update(Box::of(now_.view), now_.eye, walls_, 0.0F);
        return;
    }
    const bool is_new_room = aim.room != room_;
    before_ = now_;
    adopt(aim, settings);

    const Trend trend = follow(aim, settings, dt);
    gather(trend);
    const PlanRules rules = plan_rules(aim);
    if (is_new_room) {
        planner_.settle(moment(), rules);
    }
    planner_.advance(moment(), trend, rules, dt);
    slide_.elapsed += dt;
    if (is_new_room) {
        enter_room(aim, dt);
    }
    shake_.advance(settings.shake, dt);
    present(settings, dt);
}

void Mount::State::adopt(const Aim& aim, const MountSettings& settings) {
    size_ = settings.view.size() * aim.screen_share;
    room_ = aim.room;
    settings_ = settings.walls;
    settings_.max_pull_in = settings.view.pixel_art ? 1.0F : settings_.max_pull_in;
    walls_.keep_to(settings_.enabled ? level_.get() : nullptr, settings_.enabled ? room_.get() : nullptr,
                   settings_.margin);
}

// Moves the target, the eye and the free view on, and returns their speeds.
Trend Mount::State::follow(const Aim& aim, const MountSettings& settings, float dt) {
    const Pose pose_before = springs_.pose();
    const float unit = Box::of(free_view()).unit();
    const Vec2 subject = subject_of(aim);
    const bool moved_on =
        std::exchange(has_target_, aim.anchor.has_value()) && has_target_ &&
        glm::distance(subject, now_.target) <= tuning::jump_speed * unit * std::max(dt, knot_times[1]);
    const Vec2 was = moved_on ? now_.target : subject;
    now_.target = subject;
    now_.eye = walls_.find_eye(subject, now_.eye, unit);
    now_.holds_target = has_target_ && ((moved_on && now_.holds_target) || shows(steady_, was));
    if (!moved_on) {
        before_.target = now_.target;
        before_.holds_target = now_.holds_target;
    }

    springs_.turn_and_zoom({{}, aim.pose.angle, aim.pose.zoom * settings.zoom}, settings, dt);
    springs_.pan(goal_of(aim, settings).position, settings, dt);
    keep_in_hard_zone(aim, settings, pose_before.position - was, dt);
    keep_group_on_screen(aim, settings, dt);

    const Pose pose = springs_.pose();
    const Vec2 free = (pose.position - pose_before.position) / dt;
    const Vec2 target = (subject - was) / dt;
    // A jump, which the spring does not follow, is not expected to last. A stiff view cannot afford to be wrong.
    const Vec2 most = free * tuning::target_lead;
    const Vec2 lasting =
        settings_.give == 0.0F ? target : glm::clamp(target, glm::min(most, 0.0F), glm::max(most, 0.0F));
    return {.free = free,
            .turn = shorter_arc(pose_before.angle, pose.angle) / dt,
            .growth = std::log(pose_before.zoom / pose.zoom) / dt,
            .target = target,
            .eye = lasting};
}

// The aim, with as much look-ahead as the walls and the hard zone leave room for.
Pose Mount::State::goal_of(const Aim& aim, const MountSettings& settings) {
    Pose goal = springs_.pose();
    goal.position = aim.pose.position;
    Box box = Box::of({goal, size_});
    feel_ahead(box, now_.eye, aim.look_ahead, settings_.margin, walls_, report_);
    box.center += report_.look_ahead;
    const Vec2 zone = box.half * Vec2{settings.hard_zone.width, settings.hard_zone.height};
    goal.position = aim.anchor ? box.center_within(*aim.anchor, -zone, zone) : box.center;
    return goal;
}

// `offset_before` is where the free view was from the target a tick ago. Any excess in that is taken back gradually.
void Mount::State::keep_in_hard_zone(const Aim& aim, const MountSettings& settings, Vec2 offset_before, float dt) {
    if (!aim.anchor) {
        return;
    }
    const Box box = Box::of(free_view());
    const Vec2 zone = box.half * Vec2{settings.hard_zone.width, settings.hard_zone.height};
    const float recovery = now_.holds_target ? tuning::recovery_on_screen : tuning::recovery_off_screen;
    const Vec2 excess = glm::max(glm::abs(box.to_local(offset_before)) - zone, 0.0F) * std::exp(-recovery * dt);
    springs_.push_to(box.center_within(*aim.anchor, -zone - excess, zone + excess), settings, dt);
}

// A group that was wholly on screen stays so, however soft the springs are, as far as `min_zoom` allows.
void Mount::State::keep_group_on_screen(const Aim& aim, const MountSettings& settings, float dt) {
    const bool is_same_group = held_.size() == aim.companions.size() + 1 && !aim.regrouped;
    const bool was_shown = std::ranges::all_of(is_same_group ? std::span<const Vec2>{held_} : aim.companions,
                                               [this](Vec2 point) { return shows(steady_, point); });
    held_.assign(now_.holds_target ? 1 : 0, now_.target);
    Rect group{};
    for (const Vec2 companion : aim.companions) {
        const Vec2 offset = Box::of(free_view()).to_local(companion - now_.target);
        group = group.joined({offset, offset});
    }
    const Vec2 needed = group.size() / size_;
    const float zoom = 1.0F / std::max({needed.x, needed.y, 1.0e-6F});
    tight_zoom_ = aim.companions.empty() ? 0.0F : std::min(zoom, settings.zoom);
    if (now_.holds_target && !aim.companions.empty() && was_shown && zoom >= aim.min_zoom) {
        springs_.limit_zoom(zoom);
        const Box box = Box::of(free_view());
        const Vec2 low = group.max - box.half;
        springs_.push_to(box.center_within(now_.target, low, glm::max(low, group.min + box.half)), settings, dt);
        held_.insert(held_.end(), aim.companions.begin(), aim.companions.end());
    }
}

// Finds every face that the plan could meet. A view that holds the eye lies within its own size of it.
void Mount::State::gather(const Trend& trend) {
    const Box free = Box::of(free_view());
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
        (planner_.plan().empty() ? springs_.velocity()
                                 : (planner_.plan()[1].center - planned.position) / knot_times[1]);
    slide_ = {{steady_.pose.position + velocity_ * dt - planned.position, std::log(steady_.pose.zoom / planned.zoom)},
              {velocity_ - planned_velocity, 0.0F},
              aim.room_time};
}

View Mount::State::planned_view() const {
    View view = free_view();
    const Offset offset = planner_.offset();
    const glm::vec3 gap = slide_.gap();
    view.pose.position += offset.shift + Vec2{gap};
    view.pose.zoom *= std::exp(gap.z) / offset.share;
    return view;
}

// Walls may always take back the space that a zoom out left round a group.
float Mount::State::max_zoom() const {
    const float zoom = springs_.pose().zoom;
    return settings_.max_pull_in > 1.0F ? std::max(zoom * settings_.max_pull_in, tight_zoom_) : zoom;
}

PlanRules Mount::State::plan_rules(const Aim& aim) const {
    const Hold without = has_target_ ? Hold::reach : Hold::none;
    return {.walls = walls_,
            .settings = settings_,
            .least_share = springs_.pose().zoom / max_zoom(),
            .hold = now_.holds_target ? Hold::keep : without,
            .companions = aim.companions,
            .last_shown = Box::of(steady_)};
}

// Where corners give, pulling in is the planner's to decide, and the fit only rounds that off.
FitRules Mount::State::fit_rules(const Frame& frame, std::span<const Box> neighbours) const {
    const float asked_zoom = springs_.pose().zoom;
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
void Mount::State::present(const MountSettings& settings, float dt) {
    const View planned = now_.view = planned_view();
    const Box last = Box::of(is_placed_ ? steady_ : planned);
    walls_.include(Box::of(planned));
    const bool may_cross = is_placed_ || settings_.give > 0.0F || planned.pose.zoom >= max_zoom();
    FitRules rules = fit_rules(now_, {&last, may_cross ? 1U : 0U});
    rules.targets = held_;
    if (level_ && std::exchange(revision_, level_->revision()) != level_->revision()) {
        rules.tolerance += tuning::wall_shove_speed * last.unit() * dt;
    }
    steady_ = {fit(planned, rules, walls_), size_};
    const Box calm = Box::of(steady_);
    velocity_ = is_placed_ ? (calm.center - last.center) / dt : Vec2{};

    const float asked_zoom = springs_.pose().zoom;
    const float correction = glm::distance(calm.center, planned.pose.position) + Box::of(planned).unit() - calm.unit();
    if (correction > 4.0F * tuning::snap * calm.unit() && !slide_.is_running()) {
        planner_.correct({calm.center - springs_.pose().position, asked_zoom / steady_.pose.zoom});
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

    feel_sides(calm, settings_.margin, walls_, report_);
    report_.goal = springs_.goal();
    report_.free = springs_.pose();
    report_.anchor = now_.eye;
    report_.target_outside =
        has_target_ && glm::distance(now_.eye, now_.target) > 3.0F * tuning::eye_clearance * calm.unit();
    report_.pull_in = std::max(steady_.pose.zoom / asked_zoom, 1.0F);
    report_.trauma = shake_.trauma();
}

Vec2 Mount::State::rebase() {
    const Vec2 shift = planner_.offset().shift;
    springs_.shift(shift);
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
    pose.zoom /=
        1.0F + (pose.zoom / before_.view.pose.zoom - 1.0F) * back; // the size changes evenly, as the corners do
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
        views.push_back({{box.center, angle_of(box.right), size_.y / (2.0F * box.half.y)}, size_});
    }
    return views;
}

void Mount::State::draw_mask(float alpha, bool soft, const std::function<void(const MaskVertex&)>& add_corner) const {
    if (settings_.mask) {
        mask_.draw(view(alpha), soft ? settings_.mask_softness : 0.0F, add_corner);
    }
}

} // namespace hooke
