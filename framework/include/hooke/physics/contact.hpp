#pragma once

#include <hooke/physics/body.hpp>

#include <functional>

namespace hooke {

/// Two bodies began or ceased to touch. However many of their edges meet, a pair begins once and ends once.
struct Contact {
    bool began = true;   ///< False when it ended, perhaps because one of the two was destroyed.
    bool sensor = false; ///< They overlap, and do not stop each other.
    BodyId first;
    BodyId second;
    std::uint64_t first_tag = 0;
    std::uint64_t second_tag = 0;
    Vec2 point{};       ///< Where they met.
    Vec2 normal{};      ///< The unit vector from `first` into `second` as they met.
    float speed = 0.0F; ///< How fast they were closing along `normal`, in px/s.
};

/// Where a ray or a swept body met a body.
struct Hit {
    BodyId body;
    std::uint64_t tag = 0;
    Vec2 point{};
    Vec2 normal{};         ///< The unit vector out of the surface that was met.
    float distance = 0.0F; ///< How far the ray or the body went.
};

/// What a body stands on.
struct Ground {
    BodyId body;
    std::uint64_t tag = 0;
    Vec2 normal{};   ///< The unit vector out of the ground.
    Vec2 velocity{}; ///< Of the ground under the body, in px/s.
    bool one_way = false;
};

/// Which bodies a ray or an area query sees.
struct QueryFilter {
    BodyId except;                                  ///< Usually the one that asks.
    Groups ignores = 0;                             ///< Bodies in these groups are not seen.
    bool sensors = false;                           ///< Whether sensors are seen too.
    std::function<bool(std::uint64_t tag)> accepts; ///< If there is one, it has the last word on each body.
};

} // namespace hooke
