#pragma once

#include <hooke/camera/target.hpp>
#include <hooke/physics/contact.hpp>
#include <hooke/render/canvas.hpp>
#include <hooke/render/light.hpp>
#include <hooke/render/playback.hpp>

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

class Behaviour;
class Entities;
struct Footing;
struct Object;
struct RayHit;

/// What an entity starts as. Name only what matters: `{.sprite = "hero.png", .body = Body::dynamic}`.
struct EntityDef {
    std::string kind;   ///< What `on_enter` and queries know it by, as a class in Tiled.
    std::string sprite; ///< An image, an Aseprite file or a Tiled tileset. Empty for nothing to see.
    std::string clip;   ///< The clip to play, if the sprite has any.
    Vec2 position{};
    float angle = 0.0F; ///< Degrees clockwise.
    Vec2 velocity{};    ///< In px/s. It needs a body.
    Body body = Body::none;
    Shape shape; ///< Of the body. The default is the sprite's box, or its slice named `body`.
    Collision collision;
    Dynamics dynamics;
    SpriteStyle style;
    std::string layer;  ///< The level's layer to be drawn in. The default is just behind the first `foreground`.
    float order = 0.0F; ///< Within a layer, higher is in front.
    Light light;        ///< One that it carries.
    std::vector<std::string> extra_kinds; ///< What else it is known by: `{"enemy", "flying"}`.
};

/// Where an attached entity sits on its parent.
struct Attachment {
    Vec2 offset{};      ///< From the parent's position, as that is unturned and unflipped.
    float angle = 0.0F; ///< Degrees clockwise from the parent's.
    bool flips = true; ///< Whether its place, angle and sprite are mirrored with the parent's sprite. Its shape is not.
};

/// A handle to something in a scene: a place, with a sprite, a body or both.
///
/// It is safe to copy and to keep. Once the entity has gone, `alive`, `destroy` and `camera_target` still work, and
/// the rest throws `Error`, as does asking for a body that it lacks.
class Entity {
public:
    /// A handle to nothing.
    Entity() = default;

    /// Whether it is there, and has not been destroyed.
    bool alive() const;
    /// Removes it when the tick ends, with its behaviours, its joints and what is attached to it.
    ///
    /// Until then it can be used, but it touches nothing more and its behaviours have stopped.
    void destroy() const;
    /// The kind that it was spawned with.
    std::string_view kind() const;
    /// Whether that or one of its extra kinds is `kind`.
    bool is(std::string_view kind) const;
    /// Gives it an extra kind. A touch that has begun does not begin again for that.
    void add_kind(std::string_view kind) const;
    /// Takes an extra kind away, if it has it.
    void remove_kind(std::string_view kind) const;
    /// The level's object that it was spawned from, with its name and properties.
    const Object& object() const;

    /// Gives it a `Behaviour` of class `T`, made from this entity and `args`. It can have several.
    template <class T, class... Args>
    T& add(Args&&... args) const;
    /// Its first behaviour that is a `T`, which may be a base class. Null if it has none, or has gone.
    template <class T>
    T* find() const;
    /// The same, but it throws `Error` where that gives null.
    template <class T>
    T& get() const;

    /// Keeps it in a place on `parent`, which it never touches, and destroys it with that. Call it again to move it.
    ///
    /// Its body, if it has one, becomes kinematic, and cannot be dynamic.
    void attach_to(const Entity& parent, const Attachment& how = {}) const;
    /// Leaves it where it is, on its own.
    void detach() const;
    /// What it is attached to; a handle to nothing if it is not.
    Entity parent() const;

    /// Where it is.
    Vec2 position() const;
    /// How far it is turned, in degrees clockwise.
    float angle() const;
    /// Where it is in the frame being drawn, between two ticks.
    Vec2 drawn_position() const;
    /// Its angle in the frame being drawn.
    float drawn_angle() const;
    /// Moves it there within this tick, whatever is in the way. A platform takes its riders along, for up to 64 px.
    void move_to(Vec2 position) const { move_to(position, angle()); }
    /// Moves and turns it within this tick.
    void move_to(Vec2 position, float angle) const;
    /// Turns it within this tick.
    void turn_to(float angle) const { move_to(position(), angle); }
    /// Puts it somewhere else, at rest. A camera that follows it cuts.
    void teleport(Vec2 position) const;

    /// In px/s.
    Vec2 velocity() const;
    /// Sets the velocity, in px/s.
    void set_velocity(Vec2 velocity) const;
    /// In degrees a second.
    float spin() const;
    /// Sets the spin, in degrees a second.
    void set_spin(float spin) const;
    /// Pushes it all through this tick. The force is its mass times px/s².
    void apply_force(Vec2 force) const;
    /// Strikes it. The impulse is its mass times px/s.
    void apply_impulse(Vec2 impulse) const;
    /// Sets how much of the scene's gravity acts on it.
    void set_gravity_scale(float scale) const;
    /// Moves it sideways for this tick, in px/s: along slopes, and with the platform that it rides.
    void walk(float speed) const;
    /// Lets it fall through the one-way platform that it stands on. False if it stands on none.
    bool drop_through() const;

    /// How its body moves; `Body::none` if it has none.
    Body body_type() const;
    /// Changes how its body moves, as for a block that falls. It cannot gain or lose a body.
    void set_body_type(Body type) const;
    /// Changes its body's shape, as for a crouch.
    void set_shape(const Shape& shape) const;
    /// How its body meets others.
    Collision collision() const;
    /// Changes how its body meets others.
    void set_collision(const Collision& collision) const;
    /// Whether its body is switched on.
    bool body_enabled() const;
    /// While its body is off, physics leaves it where it is, and nothing touches or finds it.
    void set_body_enabled(bool enabled) const;
    /// Whether its shape is switched on.
    bool shape_enabled() const;
    /// While its shape is off, it still moves and falls, but nothing touches or finds it.
    void set_shape_enabled(bool enabled) const;

    /// The smallest rectangle that holds its body.
    Rect bounds() const;
    /// Whether it stands on something. That needs gravity.
    bool on_ground() const;
    /// What it stands on.
    std::optional<Footing> ground() const;
    /// Whether the two bodies touch or overlap.
    bool touching(const Entity& other) const;
    /// The first thing that would stop its body on a straight way between two places.
    std::optional<RayHit> sweep(Vec2 from, Vec2 to) const;

    /// Plays a clip of its sprite, or carries on with it. A clip is an Aseprite tag, or a tile's class in Tiled.
    void play(std::string_view clip, const Playback& playback = {}) const;
    /// Whether its clip has stopped, as one does that is played once or has a number of repeats.
    bool finished() const;
    /// Shows one frame of its sprite, standing still.
    void show_frame(int frame) const;
    /// The box in the world of an Aseprite slice, such as a hit box; nothing in a frame that lacks it.
    std::optional<Rect> slice(std::string_view name) const;
    /// How its sprite is drawn.
    SpriteStyle style() const;
    /// Changes how its sprite is drawn. The body stays as it is.
    void set_style(const SpriteStyle& style) const;
    /// Paints its sprite one colour for a moment, as when it is hit. The colour's alpha is the strength.
    void flash(Color color = {}, float seconds = 0.1F) const;
    /// The light that it carries.
    Light light() const;
    /// Changes the light that it carries. One of radius 0 puts it out.
    void set_light(const Light& light) const;
    /// Shows or hides its sprite.
    void set_visible(bool visible) const;
    /// Moves it in front of those in its layer that have a lower order. A top-down game has `Scene::sort_by_foot`.
    void set_order(float order) const;

    /// Says which way the player steers it, up to length 1. A camera then looks ahead by that instead of its velocity.
    void set_intent(Vec2 direction) const;
    /// What a camera follows; nothing once it has gone.
    std::optional<Target> camera_target() const;

    /// Orders a scene's entities the same way on every run, so that one can be the key of a `std::map`.
    auto operator<=>(const Entity&) const = default;

private:
    friend class Behaviour;
    friend class Entities;
    friend class Joint;
    struct Record;

    Entity(std::shared_ptr<Entities*> home, std::uint32_t slot, std::uint32_t generation)
        : home_{std::move(home)}, slot_{slot}, generation_{generation} {}

    Record* find_record() const;
    Record& record() const;
    BodyId body() const;
    Entities& home() const;
    Behaviour& adopt(const std::function<std::unique_ptr<Behaviour>()>& make, bool updates, bool draws) const;
    Behaviour* first_behaviour() const;
    [[noreturn]] void refuse_behaviour() const;

    std::shared_ptr<Entities*> home_; // the scene empties it as it ends
    std::uint32_t slot_ = 0;
    std::uint32_t generation_ = 0;
};

/// Where a ray or a swept body met an entity's body.
struct RayHit {
    Entity entity;
    Vec2 point{};
    Vec2 normal{};         ///< The unit vector out of the surface.
    float distance = 0.0F; ///< From the start.
};

/// What an entity stands on.
struct Footing {
    Entity entity;
    Vec2 normal{};   ///< The unit vector out of the ground.
    Vec2 velocity{}; ///< Of the ground underfoot, in px/s.
    bool one_way = false;
};

} // namespace hooke
