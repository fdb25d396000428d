#pragma once

#include <hooke/physics/world.hpp>
#include <hooke/scene/entity.hpp>
#include <hooke/scene/state_hash.hpp>

#include <deque>
#include <vector>

namespace hooke {

/// What a scene knows of an entity. Without a body, its place is kept by its sprite, which may be blank and hidden.
struct Entity::Record {
    /// A record stays `removed` for a tick, until the touches that its body ended have been delivered.
    enum class Life : std::uint8_t { alive, doomed, removed };

    /// In pixel art, where a rider is drawn: a whole number of pixels from what carries it.
    struct Seat {
        BodyId carrier;
        Vec2 offset{};
    };

    std::uint32_t generation = 1;
    Life life = Life::removed;
    bool followed = false; ///< Whether a camera has ever asked where it is.
    SpriteId sprite;
    BodyId body;
    Seat seat;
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
    /// Every kind that an entity has had, oldest first.
    const std::deque<std::string>& kinds() const { return kinds_; }
    /// Keeps `part` in the place of `whole`, and destroys it with that.
    void attach(const Entity& part, const Entity& whole) { attached_.emplace_back(part, whole); }
    /// An entity's body; none if it has none, or has gone, or is another scene's.
    BodyId body_of(const Entity& entity) const;

    /// Adds those that take part in play.
    void hash_state(StateHash& state) const;

    /// Starts a tick, in which clips advance by `dt` seconds.
    void begin_tick(float dt);
    /// Steps the physics, and takes the sprites along. In pixel art, riders keep their pixel on what carries them.
    void step(bool pixel_art);
    /// Removes those that were destroyed. Call it after each `step`.
    void sweep();

    Sprites sprites;
    World world;
    float alpha = 1.0F; ///< Of the frame being drawn.

private:
    friend class Entity;
    using Record = Entity::Record;

    // All that moving an entity without a body needs, apart from its record so that a crowd's stay in the cache.
    struct Bodiless {
        std::uint32_t generation = 0; // zero if it has a body, or has been removed
        SpriteId sprite;
    };

    [[gnu::noinline]] static void move_body(const Entity& entity, Vec2 position, float angle);
    const std::string* interned(std::string_view kind);
    void move_attached();
    void take_seat(const World::Move& move);
    Vec2 show_seated(const Record& record, int carriers_left);

    std::shared_ptr<Entities*> home_ = std::make_shared<Entities*>(this);
    std::vector<Record> records_; // a body's tag is its index here
    std::vector<Bodiless> bodiless_;
    std::vector<std::uint32_t> doomed_;
    std::vector<std::uint32_t> removed_;
    std::vector<std::uint32_t> free_;
    std::vector<std::pair<Entity, Entity>> attached_;
    std::deque<std::string> kinds_;
    Sheet blank_;
    float dt_ = 0.0F;
};

} // namespace hooke
