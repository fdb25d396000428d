#include "camera/mount/plan/forecast.hpp"

namespace hooke {
namespace {

// For how many seconds a speed would have to last in full to go as far as it does, fading, in `time`.
float faded_seconds(float time) { return tuning::speed_fade * (1.0F - std::exp(-time / tuning::speed_fade)); }

// A point that moves in a straight line, and slides along any wall that it meets.
class SlidingPoint {
public:
    SlidingPoint(Vec2 start, Vec2 travel, float clearance, const NearbyWalls& walls) {
        float done = 0.0F;
        for (Leg& leg : legs_) {
            const std::optional<WallHit> hit = walls.raycast(start, start + travel * (1.0F - done));
            if (!hit) {
                leg = {travel, 1.0F - done};
                break;
            }
            const float height = glm::dot(start - hit->point, hit->normal);
            const float stop = height > clearance ? hit->fraction * (1.0F - clearance / height) : 0.0F;
            leg = {travel, stop * (1.0F - done)};
            start += leg.travel * leg.share;
            done += leg.share;
            travel -= hit->normal * glm::dot(travel, hit->normal);
        }
    }

    // How far it has moved after `share` of its time.
    Vec2 moved(float share) const {
        Vec2 sum{};
        for (const Leg& leg : legs_) {
            sum += leg.travel * std::clamp(share, 0.0F, leg.share);
            share -= leg.share;
        }
        return sum;
    }

private:
    struct Leg {
        Vec2 travel{};      // had it all the time
        float share = 0.0F; // of the time
    };

    std::array<Leg, 3> legs_{};
};

} // namespace

Vec2 expected_travel(Vec2 velocity, float unit) {
    return limited(velocity, tuning::top_forecast * unit) * faded_seconds(knot_times.back());
}

std::array<Moment, knot_count> forecast(const Moment& now, const Trend& trend, const NearbyWalls& walls) {
    const float unit = now.free.unit();
    const float clearance = tuning::eye_clearance * unit;
    const Vec2 free_travel = expected_travel(trend.free, unit);
    const Vec2 target_travel = expected_travel(trend.target, unit);
    const SlidingPoint target{now.eye, target_travel, clearance, walls};
    const SlidingPoint eye{now.eye, expected_travel(trend.eye, unit), clearance, walls};
    const bool is_outside = is_beyond_wall(now.target, now.eye, unit);

    const float all_seconds = faded_seconds(knot_times.back());
    std::array<Moment, knot_count> moments{now};
    for (std::size_t knot = 1; knot < knot_count; ++knot) {
        const float seconds = faded_seconds(knot_times.at(knot));
        const float share = seconds / all_seconds;
        const Vec2 slid = eye.moved(share);
        moments.at(knot) = {.free = {now.free.center + free_travel * share,
                                     now.free.half * std::exp(std::clamp(trend.growth * seconds, -1.0F, 1.0F)),
                                     rotated(now.free.right, trend.turn * seconds)},
                            .target = now.target +
                                      (is_outside ? target_travel * share
                                                  : glm::mix(target.moved(share), slid, std::min(1.0F, 2.0F * share))),
                            .eye = now.eye + slid};
    }
    return moments;
}

} // namespace hooke
