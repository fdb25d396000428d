#pragma once

#include <hooke/scene/entity.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <variant>

namespace hooke {

/// Two entities began or ceased to touch.
struct Touch {
    Entity self;        ///< The one that `on_enter` named first.
    Entity other;       ///< When a touch ends, this one may have gone.
    Vec2 point{};       ///< Where they met.
    Vec2 normal{};      ///< The unit vector from `self` into `other`.
    float speed = 0.0F; ///< How fast they were closing, in px/s.
};

/// Picks one entity, or all of a kind. The level's ground is of the kinds `solid` and `one_way`.
using Selector = std::variant<Entity, std::string>;

/// Names what `on_enter`, `on_frame` or their like added, to cancel it. The default names nothing.
enum class RuleId : std::uint64_t {};

/// What to do about a touch: a function of the `Touch`, of the other `Entity`, or of nothing.
class TouchHandler {
public:
    /// Calls `function` with whichever it takes.
    template <class Function>
        requires std::invocable<Function&, const Touch&> || std::invocable<Function&, Entity> ||
                 std::invocable<Function&>
    TouchHandler(Function function)
        : call_{[function = std::move(function)]([[maybe_unused]] const Touch& touch) mutable {
              if constexpr (std::invocable<Function&, const Touch&>) {
                  function(touch);
              } else if constexpr (std::invocable<Function&, Entity>) {
                  function(touch.other);
              } else {
                  function();
              }
          }} {}

    /// Handles a touch.
    void operator()(const Touch& touch) const { call_(touch); }

private:
    std::function<void(const Touch&)> call_;
};

/// What a ray or an area query sees.
struct QueryOptions {
    Entity except;        ///< Usually the one that looks.
    Groups ignores = 0;   ///< Bodies in these groups are not seen.
    bool sensors = false; ///< Whether sensors are seen too.
};

} // namespace hooke
