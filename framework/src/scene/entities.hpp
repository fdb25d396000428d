#pragma once

#include <hooke/physics/world.hpp>
#include <hooke/scene/entity.hpp>
#include <hooke/scene/state_hash.hpp>

#include <deque>
#include <vector>

namespace hooke {

/// What a scene knows of an entity. Its place is kept by its sprite, which is blank and hidden if it shows nothing.
struct Entity::Record {
    /// A record stays `removed` for a tick, until the touches that its body ended have been delivered.
    enum class Life : std::uint8_t { alive, doomed, removed };

    std::uint32_t generation = 1;
    Life life = Life::removed;
    bool followed = false; ///< Whether a camera has ever asked where it is.
    SpriteId sprite;
    BodyId body;
    unsigned teleports = 0;
    std::optional<Vec2> intent;
    const std::string* kind = nullptr;
    const Object* object = nullptr;
};

/// The entities of one scene: it keeps their sprites with their bodies, and hands out the handles.
class Entities {
public:
    Entities() = default;
    Entities(const Entities&) = delete;
    Entities& operator=(const Entities&) = delete;
    ~Entities() { *home_ = nullptr; }

    /// Adds an entity. `sprite` may lack a sheet, and `body` may be of type `none`.
    Entity add(std::string_view kind, SpriteDef sprite, BodyDef body, const Object* object = nullptr);
    /// The entity whose body has this tag.
    Entity tagged(std::uint64_t tag) const;
    /// The kind of the entity whose body has this tag, even if it has just been removed.
    const std::string& kind_tagged(std::uint64_t tag) const { return *records_[tag].kind; }
    /// Whether the entity whose body has this tag has not been destroyed.
    bool lives(std::uint64_t tag) const { return records_[tag].life == Record::Life::alive; }
    /// A hit in `world`, with the entity in the place of its body.
    std::optional<RayHit> with_entity(const std::optional<Hit>& hit) const;
    /// The living entities of a kind.
    std::vector<Entity> of_kind(std::string_view kind) const;
    /// An entity's body; none if it has none, or has gone, or is another scene's.
    BodyId body_of(const Entity& entity) const;

    /// Adds those that take part in play.
    void hash_state(StateHash& state) const;

    /// Starts a tick, in which clips advance by `dt` seconds.
    void begin_tick(float dt);
    /// Steps the physics, and takes the sprites along.
    void step();
    /// Removes those that were destroyed. Call it after each `step`.
    void sweep();

    Sprites sprites;
    World world;
    float alpha = 1.0F; ///< Of the frame being drawn.

private:
    friend class Entity;
    using Record = Entity::Record;

    const std::string* interned(std::string_view kind);

    std::shared_ptr<Entities*> home_ = std::make_shared<Entities*>(this);
    std::vector<Record> records_; // a body's tag is its index here
    std::vector<std::uint32_t> doomed_;
    std::vector<std::uint32_t> removed_;
    std::vector<std::uint32_t> free_;
    std::deque<std::string> kinds_;
    Sheet blank_;
    float dt_ = 0.0F;
};

} // namespace hooke
