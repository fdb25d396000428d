#pragma once

#include "physics/api/world.hpp"
#include "render/api/sprites.hpp"
#include "scene/attachments.hpp"
#include "scene/behaviours.hpp"
#include "scene/event_rules.hpp"

#include <hooke/scene/entity.hpp>
#include <hooke/scene/state_hash.hpp>

#include <deque>
#include <set>
#include <utility>
#include <vector>

namespace hooke {

/// What a scene knows of an entity. Without a body, its place is kept by its sprite, which may be blank and hidden.
struct Entity::Record {
    /// A record stays `removed` for a tick, until the touches that its body ended have been delivered.
    enum class Life : std::uint8_t { alive, doomed, removed };

    /// In pixel art, where a rider is drawn: a whole number of pixels from what carries it.
    struct Riding {
        BodyId carrier;
        Vec2 offset{};
    };

    std::uint32_t generation = 1;
    Life life = Life::removed;
    bool followed = false; ///< Whether a camera has ever asked where it is.
    SpriteId sprite;
    BodyId body;
    Riding riding;
    unsigned teleports = 0;
    std::optional<Vec2> intent;
    const std::string* kind = nullptr;
    const Object* object = nullptr;
    Behaviour* behaviour = nullptr;      ///< The first of a list.
    std::optional<std::uint32_t> parent; ///< The slot of what it is attached to.
};

/// The entities of one scene: it keeps their sprites with their bodies, and hands out the handles.
class Entities {
public:
    explicit Entities(Scene& owner) : scene{owner} {}
    Entities(const Entities&) = delete;
    Entities& operator=(const Entities&) = delete;
    ~Entities() { *home_ = nullptr; }

    /// Adds an entity. `sprite` may lack a sheet, and `body` may be of type `none`.
    Entity add(std::string_view kind, SpriteDef sprite, BodyDef body, const Object* object = nullptr);
    /// The entity whose body has this tag.
    Entity tagged(std::uint64_t tag) const;
    /// The tag of an entity's body, whether or not it has one.
    static std::uint32_t tag_of(const Entity& entity) { return entity.slot_; }
    /// Whether an entity is this scene's, and has not been removed.
    bool holds(const Entity& entity) const { return entity.home_ == home_ && entity.find_record() != nullptr; }
    /// An entity's body. If there is none, throws an `Error` that says why the function `call` cannot have one.
    BodyId require_body(const Entity& entity, std::string_view call) const;
    /// Whether the entity with this tag has a kind, even if it has just been removed.
    bool is_of_kind(std::uint64_t tag, std::string_view kind) const;
    /// The sprite of the entity with this tag.
    SpriteId sprite_tagged(std::uint64_t tag) const { return records_[tag].sprite; }
    /// Where the list of an entity's behaviours starts.
    Behaviour*& first_behaviour(const Entity& entity) { return records_[entity.slot_].behaviour; }
    /// Whether the entity whose body has this tag has not been destroyed.
    bool lives(std::uint64_t tag) const { return records_[tag].life == Record::Life::alive; }
    /// A hit in `world`, with the entity in the place of its body.
    std::optional<RayHit> with_entity(const std::optional<Hit>& hit) const;
    /// The living entities of a kind.
    std::vector<Entity> of_kind(std::string_view kind) const;
    /// Whether a living entity of a kind has a body, and stands for none of the level's objects.
    bool has_loose_body(std::string_view kind) const;
    /// The living entities that a camera has asked for their place.
    std::vector<Entity> followed() const;
    /// Every kind that an entity has had, oldest first.
    const std::deque<std::string>& kinds() const { return kinds_; }
    /// Keeps `child` in the place of `parent`, and destroys it with that.
    void attach(const Entity& child, const Entity& parent) { attachments.attach(child, parent, {.flips = false}); }
    /// An entity's body; none if it has none, or has gone, or is another scene's.
    BodyId body_of(const Entity& entity) const;

    /// Adds those that take part in play.
    void hash_state(StateHash& state) const;

    /// Starts a tick, in which clips advance by `dt` seconds.
    void begin_tick(float dt);
    /// Steps the physics, and takes the sprites along. In pixel art, riders keep their pixel on what carries them.
    void step(bool pixel_art);
    /// Removes those that were destroyed, and the behaviours and rules that have ended. Call it after each `step`.
    void sweep();

    Scene& scene;
    Sprites sprites;
    World world;
    Attachments attachments{*this};
    Behaviours behaviours{*this};
    EventRules rules{*this};
    float alpha = 1.0F; ///< Of the frame being drawn.

private:
    friend class Attachments;
    friend class Entity;
    using Record = Entity::Record;

    // All that moving an entity without a body needs, apart from its record so that a crowd's stay in the cache.
    struct Bodiless {
        std::uint32_t generation = 0; // zero if it has a body, or has been removed
        SpriteId sprite;
    };

    [[gnu::noinline]] static void move_body(const Entity& entity, Vec2 position, float angle);
    const std::string* interned(std::string_view kind);
    void add_kind(std::uint32_t slot, std::string_view kind);
    void remove_kind(std::uint32_t slot, std::string_view kind);
    void note_carrier(const World::Move& move);
    Vec2 place_rider_sprite(const Record& record, int carriers_left);

    std::shared_ptr<Entities*> home_ = std::make_shared<Entities*>(this);
    std::vector<Record> records_; // a body's tag is its index here
    std::vector<Bodiless> bodiless_;
    std::vector<std::uint32_t> doomed_;
    std::vector<std::uint32_t> removed_;
    std::vector<std::uint32_t> free_;
    std::deque<std::string> kinds_;
    std::set<std::pair<std::uint64_t, std::string_view>> extra_kinds_; // by slot; the text is in `kinds_`
    Sheet blank_;
    float dt_ = 0.0F;
};

} // namespace hooke
