#include "camera/group.hpp"

#include "camera/require.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace hooke {

TargetId Group::add(TargetSource source, float weight, float radius) {
    require::between("a camera target's weight", weight, 0.001F, 1000.0F);
    require::between("a camera target's radius", radius, 0.0F, world_limit);
    members_.push_back({TargetId{next_id_++}, std::move(source), weight, radius});
    companions_.reserve(members_.capacity());
    return members_.back().id;
}

void Group::remove(TargetId id) {
    if (std::erase_if(members_, [id](const Member& member) { return member.id == id; }) == 0) {
        throw Error{"the camera has no target with this id; it was removed, or replaced by follow"};
    }
    lost_member_ = true;
}

void Group::clear() {
    members_.clear();
    lost_member_ = true;
}

Group::Changes Group::poll() {
    for (Member& member : members_) {
        member.answer = member.source();
        require::target(member.answer.value_or(Target{}));
    }

    Changes changes{.regrouped = std::exchange(lost_member_, false)};
    const Member* leader = nullptr;
    bool leader_teleported = false;
    bool all_teleported = true;
    for (Member& member : members_) {
        const bool teleported = member.state && member.answer && member.state->teleports != member.answer->teleports;
        changes.regrouped = changes.regrouped || teleported || member.state.has_value() != member.answer.has_value();
        all_teleported = all_teleported && (teleported || !member.answer);
        member.state = member.answer;
        const bool led = member.id == leader_;
        if (member.state && (!leader || member.weight > leader->weight || (member.weight == leader->weight && led))) {
            leader = &member;
            leader_teleported = teleported;
        }
    }

    companions_.clear();
    for (const Member& member : members_) {
        if (member.state && &member != leader) {
            companions_.push_back(member.state->position);
        }
    }
    if (!leader) {
        middle_.reset();
        leader_.reset();
        return {};
    }
    changes.arrived = !leader_;
    changes.new_leader = std::exchange(leader_, leader->id) != leader->id || leader_teleported;
    changes.teleported = all_teleported;
    anchor_ = leader->state->position;
    middle_ = averaged(*leader->state);
    return changes;
}

// A running mean, which leaves a lone member's numbers exactly as they are.
Target Group::averaged(Target leader) const {
    float total = 0.0F;
    for (const Member& member : members_) {
        if (const std::optional<Target>& state = member.state) {
            total += member.weight;
            const float share = member.weight / total;
            leader.position = glm::mix(leader.position, state->position, share);
            leader.velocity = glm::mix(leader.velocity, state->velocity, share);
            if (leader.input) {
                leader.input = glm::mix(*leader.input, state->input.value_or(Vec2{}), share);
            }
            leader.on_ground = leader.on_ground && state->on_ground;
        }
    }
    return leader;
}

float Group::zoom_to_fit(const Pose& pose, Vec2 size) const {
    float zoom = std::numeric_limits<float>::infinity();
    const bool alone = std::ranges::count_if(members_, [](const Member& one) { return one.state.has_value(); }) == 1;
    for (const Member& member : members_) {
        if (member.state) {
            // The hard zone keeps a lone member on screen, with no need to zoom.
            const Vec2 gap = alone ? Vec2{} : rotated(member.state->position - pose.position, -pose.angle);
            const Vec2 needed = 2.0F * (glm::abs(gap) + member.radius);
            zoom = needed.x > 0.0F ? std::min(zoom, size.x / needed.x) : zoom;
            zoom = needed.y > 0.0F ? std::min(zoom, size.y / needed.y) : zoom;
        }
    }
    return zoom;
}

} // namespace hooke
