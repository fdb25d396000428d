#pragma once

#include "scene/entities.hpp"
#include "scene/staged_level.hpp"

#include <map>
#include <string>
#include <vector>

namespace hooke {

class Scene;

/// Makes sensors of the level's objects, tiles and collision shapes, for each kind that a touch rule names.
class LevelSensors {
public:
    /// Notes that a rule names a kind.
    void want(const std::string& kind);
    /// Spawns the sensors that are wanted and not there yet.
    void spawn_wanted(Scene& scene, const StagedLevel& stage, Entities& entities);
    /// Notes that an entity stands for an object now, so that the sensors on the object's tile go with it.
    void hand_over(const Level& level, const Object& object, const Entity& whole, Entities& entities);

private:
    /// A tile object with collision shapes of other classes than its own.
    struct Compound {
        std::vector<Object> shapes;
        Entity whole;              // the last that was spawned from it
        std::vector<Entity> loose; // its sensors, until then
    };

    Compound* compound_of(const Level& level, const Object& object);
    static void spawn_parts(Compound& compound, const Object& object, const std::string& kind, Entities& entities);

    std::vector<std::string> kinds_;
    std::size_t spawned_kinds_ = 0;
    std::map<const Object*, Compound> compounds_;
};

} // namespace hooke
