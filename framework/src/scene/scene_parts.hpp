#pragma once

#include "scene/cameras.hpp"
#include "scene/entities.hpp"
#include "scene/particles.hpp"
#include "scene/staged_level.hpp"
#include "scene/touch_rules.hpp"

#include <hooke/scene/scene.hpp>

namespace hooke {

/// What a `Scene` is made of.
struct Scene::Parts {
    explicit Parts(const Config& config) : cameras{config} {}

    /// The level. Throws `Error` if none is loaded.
    StagedLevel& loaded();
    /// Adds an entity, whose sprite starts from `look`.
    Entity spawn(const EntityDef& def, const SpriteDef& look, const Object* object, Assets& assets);
    /// Notes that a touch rule names `who`, so that the level's shapes of that kind become sensors.
    void want_sensors(const Who& who);
    /// Spawns the sensors that are wanted and not there yet.
    void spawn_sensors(Scene& scene);

    std::optional<StagedLevel> stage; // before the entities and cameras, which point into it
    Entities entities;
    TouchRules touch_rules;
    Timers timers;
    Particles particles;
    Cameras cameras;

    std::vector<std::string> sensed_kinds{"solid", "one_way"}; // the ground has bodies already
    std::size_t kinds_with_sensors = sensed_kinds.size();
    std::vector<Vec2> mask;
    Color background = Color::rgb(0x000000);
    float last_dt = 0.0F; // of game time: zero while standing still
    bool paused = false;
};

} // namespace hooke
