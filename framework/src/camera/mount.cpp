#include <hooke/camera/mount.hpp>

namespace hooke {

struct Mount::State {
    std::shared_ptr<const Walls> walls;
    Motion x, y, log_zoom, angle;
    View before, now;
    MountReport report;
    bool placed = false;
};

Mount::Mount(std::shared_ptr<const Walls> walls) : state_{std::make_unique<State>()} { state_->walls = std::move(walls); }
Mount::Mount(Mount&& other) noexcept = default;
Mount& Mount::operator=(Mount&& other) noexcept = default;
Mount::~Mount() = default;

void Mount::cut(const Aim& aim, const MountSettings& settings) {
    State& s = *state_;
    s.report.goal = {aim.pose.position + aim.look_ahead, aim.pose.angle, aim.pose.zoom * settings.zoom};
    s.x = {s.report.goal.position.x};
    s.y = {s.report.goal.position.y};
    s.angle = {aim.pose.angle};
    s.log_zoom = {std::log(s.report.goal.zoom)};
    s.before = s.now = {s.report.goal, settings.view.size() * aim.screen_share};
    s.placed = true;
}

void Mount::tick(const Aim& aim, const MountSettings& settings, float dt) {
    State& s = *state_;
    if (!s.placed) {
        cut(aim, settings);
    }
    const Pose from = s.report.goal;
    const Pose to{aim.pose.position + aim.look_ahead, from.angle + shorter_arc(from.angle, aim.pose.angle),
                  aim.pose.zoom * settings.zoom};
    s.x = settings.spring.step(s.x, from.position.x, to.position.x, dt);
    s.y = settings.vertical_spring().step(s.y, from.position.y, to.position.y, dt);
    s.angle = settings.angle_spring.step(s.angle, from.angle, to.angle, dt);
    s.log_zoom = settings.zoom_spring.step(s.log_zoom, std::log(from.zoom), std::log(to.zoom), dt);
    s.report.goal = to;
    s.report.look_ahead = aim.look_ahead;
    s.before = s.now;
    s.now = {{{s.x.value, s.y.value}, s.angle.value, std::exp(s.log_zoom.value)}, settings.view.size() * aim.screen_share};
    s.report.anchor = aim.anchor.value_or(s.now.pose.position);
}

void Mount::add_trauma(float trauma) { state_->report.trauma += trauma; }
void Mount::kick(Vec2 /*offset*/) {}

View Mount::view(float alpha) const {
    const Pose& a = state_->before.pose;
    const Pose& b = state_->now.pose;
    return {{glm::mix(a.position, b.position, alpha), glm::mix(a.angle, b.angle, alpha), glm::mix(a.zoom, b.zoom, alpha)},
            state_->now.size};
}

void Mount::mask(float /*alpha*/, std::vector<Vec2>& /*triangles*/) const {}
Pose Mount::steady_pose() const { return state_->now.pose; }
const MountReport& Mount::report() const { return state_->report; }

} // namespace hooke
