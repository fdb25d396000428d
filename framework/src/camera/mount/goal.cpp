#include "camera/mount/goal.hpp"

#include "camera/mount/foresight.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float goal_slope = 2.0F;      // gentler than the view's own, so that the springs get there first
constexpr float spring_lag = 0.25F;     // s, about: the goal looks this far along the anchor's way
constexpr float turn_lead = 0.15F;      // s that the goal is turned ahead of the view
constexpr float turn_foresight = 0.2F;  // s that its limits look further still
constexpr float kept_clearance = 0.45F; // the share of the anchor's clearance that stays on screen
constexpr float growth_lead = 1.05F;

// The side limits here and now, tightened for the place and angle that are coming.
Sides limits_ahead(const Box& box, const Anchor& anchor, float turn_speed, const Surroundings& nearby) {
    const Vec2 here = anchor.position();
    Vec2 stride = limited(anchor.velocity() * spring_lag, box.half.y);
    stride *= nearby.clear_share(here, here + 1.6F * stride); // ground will stop it well before a camera wall
    Box turned = box;
    turned.right = rotated(box.right, std::clamp(turn_speed * turn_foresight, -20.0F, 20.0F));

    Sides coming = side_limits(turned, here + stride, goal_slope, nearby);
    for (std::size_t side = 0; side < 4; ++side) {
        coming[side] += std::max(0.0F, glm::dot(stride, box.outward(side))); // a wall ahead is no nearer for that
    }
    const Vec2 span = glm::min(2.0F * box.half, Vec2{coming[0] + coming[1], coming[2] + coming[3]});
    return tightened(side_limits(box, here, goal_slope, nearby), coming, span);
}

} // namespace

Goal reachable_goal(View wanted, const Anchor& anchor, const Outlook& outlook, const Surroundings& nearby) {
    wanted.pose.angle += std::clamp(outlook.turn_speed * turn_lead, -30.0F, 30.0F);
    const Box box{wanted};
    const FitRules rules{.anchor = anchor.position(),
                         .max_zoom = outlook.max_zoom,
                         .inset = glm::min(kept_clearance * outlook.clearance / box.half, 0.2F),
                         .lead = outlook.lead,
                         .limits = limits_ahead(box, anchor, outlook.turn_speed, nearby)};
    // A small view about the anchor picks the side of each corner. It has no past, so the goal never sticks.
    Box guide = box;
    guide.center = anchor.position();
    guide.half /= 4.0F;

    const Pose pose = fit(wanted, guide, rules, nearby);
    Goal goal{pose.position, wanted.pose.zoom / pose.zoom};
    // A view that is still growing belongs where the size that it will soon have fits best.
    if (const float soon = outlook.share * growth_lead; soon < goal.share) {
        wanted.pose.zoom /= soon;
        goal.position = fit(wanted, guide, rules, nearby).position;
    }
    return goal;
}

} // namespace hooke
