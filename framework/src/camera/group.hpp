#pragma once

#include <hooke/camera/target.hpp>
#include <hooke/camera/view.hpp>

#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// A camera's targets, seen as one. The heaviest of those present leads: it gives the heading, and anchors the view.
class Group {
public:
    /// What a `poll` found to be new.
    struct Changes {
        bool regrouped = false;  ///< A member came, went or teleported.
        bool new_leader = false; ///< The lead passed to another member, or the leader teleported.
        bool arrived = false;    ///< There was nobody before.
        bool teleported = false; ///< Everybody teleported.
    };

    /// Adds a member, who counts from the next `poll`. Throws `Error` for a bad weight or radius.
    TargetId add(TargetSource source, float weight, float radius);
    /// Removes a member. Throws `Error` if there is none with this id.
    void remove(TargetId id);
    /// Removes every member.
    void clear();

    /// Asks each member where it is. Throws `Error` for a bad answer, and then changes nothing.
    Changes poll();

    /// The weighted middle of those present at the last `poll`, if any were.
    const std::optional<Target>& middle() const { return middle_; }
    /// Where the leader is, or last was.
    Vec2 anchor() const { return anchor_; }
    /// Where the others are.
    std::span<const Vec2> companions() const { return companions_; }
    /// The greatest zoom at which a window of `size` about `pose` holds every member. Infinite for a lone point.
    float zoom_to_fit(const Pose& pose, Vec2 size) const;

private:
    struct Member {
        TargetId id;
        TargetSource source;
        float weight;
        float radius;
        std::optional<Target> state{};
        std::optional<Target> answer{}; // held back until every member's has been checked
    };

    Target averaged(Target leader) const;

    std::vector<Member> members_;
    std::optional<Target> middle_;
    std::optional<TargetId> leader_;
    Vec2 anchor_{};
    std::vector<Vec2> companions_;
    unsigned next_id_ = 0;
    bool lost_member_ = false;
};

} // namespace hooke
