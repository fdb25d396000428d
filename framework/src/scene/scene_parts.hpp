#pragma once

#include "render/api/lighting.hpp"
#include "scene/cameras.hpp"
#include "scene/entities.hpp"
#include "scene/kind_check.hpp"
#include "scene/loaded_level.hpp"
#include "scene/particles.hpp"
#include "scene/scene_clock.hpp"

#include <hooke/scene/scene.hpp>

#include <array>

namespace hooke {

/// What a `Scene` is made of.
struct Scene::Parts {
    explicit Parts(Scene& scene) : entities{scene}, cameras{scene.context().config, entities.world} {}

    /// Covers what `camera` shows behind walls.
    void draw_mask(Canvas& world, const Camera& camera, float alpha);
    /// The level. Throws `Error` if none is loaded.
    LoadedLevel& loaded();
    /// Adds an entity, whose sprite starts from `look`.
    Entity spawn(const EntityDef& def, const SpriteDef& look, const Object* object, Assets& assets);
    /// Adds a touch rule, and notes the kinds that it names.
    RuleId add_rule(EventRules::Rule rule);
    /// Spawns the sensors that rules want and that are not there yet, and warns of kinds that seem misspelt.
    void spawn_sensors();

    std::optional<LoadedLevel> level;      // before the entities and cameras, which point into it
    std::vector<std::string> sensor_kinds; // those that touch rules have named, oldest first
    Entities entities;
    KindCheck kind_check;
    SceneClock clock;
    Particles particles;
    Cameras cameras;
    Lighting lighting;
    std::array<Shader, 4> effects; // by camera

    std::vector<MaskVertex> mask;
    std::vector<Vertex> colored_mask;
    Color background = Color::rgb(0x000000);
    std::optional<Color> ambient; // as the game set it
};

} // namespace hooke
