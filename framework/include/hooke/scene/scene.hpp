#pragma once

#include <hooke/camera/camera.hpp>
#include <hooke/scene/burst.hpp>
#include <hooke/scene/context.hpp>
#include <hooke/scene/joint.hpp>
#include <hooke/scene/map_tile.hpp>
#include <hooke/scene/state_hash.hpp>
#include <hooke/scene/timers.hpp>
#include <hooke/scene/touch.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hooke {

class World;

/// How `Scene::load_level` reads a map that was not made for Hooke.
struct LevelOptions {
    std::vector<std::string> solid_layers; ///< Layers, or IntGrid values, to take as of class `solid`.
    float scale = 1.0F;                    ///< Multiplies every position and size.
};

/// One screen of a game, with its level, entities, physics and cameras. Subclass it, and set it up in the constructor.
///
/// A tick runs timers, the events of clips, behaviours, `update`, physics, touch handlers and cameras, in that order.
class Scene {
public:
    /// An empty world without gravity, seen by one camera.
    explicit Scene(Context& context);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene();

    /// The game's rules for one tick of `dt` seconds, which only the time scale changes.
    virtual void update(float /*dt*/) {}
    /// Draws into the scene's `RenderTarget`s, through `screen.onto`, before anything else in the frame.
    virtual void draw_targets(Canvas& /*screen*/) {}
    /// Draws in the world, over the entities and under the level's foreground. It is called for each camera.
    virtual void draw(Canvas& /*world*/) {}
    /// Draws on the screen, over everything, with no zoom, shake or mask.
    virtual void draw_hud(Canvas& /*screen*/) {}
    /// Adds what a replay should check besides the entities, such as a score: `state.add(score_)`.
    virtual void hash_state(StateHash& /*state*/) const {}

    /// Loads the scene's one map, Tiled world or LDtk project: its art, its ground, and all that directs the cameras.
    ///
    /// It returns the room where play begins: the one with the object `start`, or else the first.
    const Level& load_level(std::string_view name, const LevelOptions& options = {});
    /// Whether a level is loaded.
    bool has_level() const;
    /// The level as plain data; of a world, `room()`. Throws `Error` if none is loaded, as do the next ten.
    const Level& level() const;
    /// All the rooms, as plain data. A single map is one room.
    const WorldMap& world_map() const;
    /// The room that a camera's heaviest target is in, or last was in, as of that camera's last tick.
    const Room& room(int camera = 0) const;
    /// The room at a point, or null.
    const Room* room_at(Vec2 point) const;
    /// Whether a camera's target is in or near a room, so that its entities are there.
    bool is_awake(const Room& room) const;
    /// Calls `handler` as a tick ends in which a camera's target has entered a room, the first room too.
    void on_room(std::function<void(const Room&)> handler);
    /// Calls `handler` now for each room that is awake, and later as each wakes. What it spawns goes when that sleeps.
    void on_wake(std::function<void(const Room&)> handler);
    /// What a tile layer has at a point, in any room.
    MapTile tile_at(std::string_view layer, Vec2 point) const;
    /// Its tiles whose cells overlap `area`, such as a sword's `bounds()`, row by row.
    std::vector<MapTile> tiles_in(std::string_view layer, const Rect& area) const;
    /// Changes the cell at a point at once, with its picture, collision, sensors and shadows. `no_tile` clears it.
    void set_tile(std::string_view layer, Vec2 point, Cell tile);
    /// The same, with the first tile of a class.
    void set_tile(std::string_view layer, Vec2 point, std::string_view kind);
    /// Sets the colour behind the world. A room brings its own, which a later call overrides.
    void set_background(Color color);
    /// Sets the light that is everywhere, and turns on the level's `light` objects. A room may bring its own.
    void set_ambient_light(Color color);
    /// Draws a camera's whole picture of the world through a shader. An empty one ends that.
    void set_effect(const Shader& shader, int camera = 0);
    /// Draws one of the level's layers through a shader, without the entities in it. An empty one ends that.
    void set_layer_effect(std::string_view layer, const Shader& shader);
    /// Paints a layer's entities, tile objects and tiles from the top of the world down, by their bottom edges.
    ///
    /// With no name, it is the layer that entities are in by default, without its tiles. The property `y_sort` does it
    /// too.
    void sort_by_foot(std::string_view layer = {});

    /// Adds an entity.
    Entity spawn(const EntityDef& def);
    /// Adds an entity in the place of a level's object. Its kind, sprite and shape default to the object's.
    Entity spawn_from(const Object& object, const EntityDef& def = {});
    /// Adds an entity for each of the level's objects of a class, and hands each to `each`.
    ///
    /// In a world it does so now in the rooms that are awake, and again as each wakes, until it is called anew.
    std::vector<Entity> spawn_each(std::string_view kind, const EntityDef& def = {},
                                   const std::function<void(Entity)>& each = {});
    /// Adds an entity with a `Behaviour` of class `T`, which is made from the entity and `args`.
    template <class T, class... Args>
    T& spawn(const EntityDef& def = {}, Args&&... args) {
        return spawn(def).template add<T>(std::forward<Args>(args)...);
    }
    /// The same, in the place of a level's object.
    template <class T, class... Args>
    T& spawn_from(const Object& object, const EntityDef& def = {}, Args&&... args) {
        return spawn_from(object, def).template add<T>(std::forward<Args>(args)...);
    }
    /// The same for each object of a class. It keeps copies of `args`, so give it a reference as `std::ref(x)`.
    template <class T, class... Args>
    std::vector<Entity> spawn_each(std::string_view kind, const EntityDef& def = {}, Args... args) {
        return spawn_each(kind, def, [args...](const Entity& entity) { entity.add<T>(args...); });
    }
    /// The behaviours that are a `T` and have not ended, in the order of their making.
    template <class T>
    std::vector<T*> behaviours() const;
    /// Brings back the entities from `spawn_each` of this class that the game has destroyed.
    void revive(std::string_view kind);
    /// The entity that stands for an object. It is empty if none does, as while the object's room sleeps.
    Entity entity_of(const Object& object) const;
    /// The living entities of a kind.
    std::vector<Entity> entities(std::string_view kind) const;
    /// Lets loose particles.
    void emit(Vec2 position, const Burst& burst);

    /// Sets the gravity, in px/s². Down is positive y.
    void set_gravity(Vec2 gravity);
    /// Calls `handler` whenever the two begin to touch, after the physics step, when anything may be changed.
    ///
    /// The level's objects and tiles of a kind named here become sensors, but for points and those already spawned.
    RuleId on_enter(Selector self, Selector other, TouchHandler handler);
    /// Calls `handler` whenever the two cease to touch.
    RuleId on_leave(Selector self, Selector other, TouchHandler handler);
    /// Calls `handler` when a kinematic body, the touch's `other`, traps `self` against something solid.
    ///
    /// Nothing is forced through a wall: the kinematic body passes through `self` instead.
    RuleId on_crush(Selector self, TouchHandler handler);
    /// Calls `action` whenever an entity's `clip` comes to a frame, counted from 0 within the clip. None is missed.
    RuleId on_frame(const Entity& entity, std::string_view clip, int frame, std::function<void()> action);
    /// Calls `action` whenever an entity's `clip` ends, or a loop of it comes round.
    RuleId on_clip_end(const Entity& entity, std::string_view clip, std::function<void()> action);
    /// Ends a rule at once, if it is still there. One that names an entity also ends with that.
    void cancel(RuleId rule);
    /// Joins two bodies as they lie now. One must be dynamic. Only a rope or a spring leaves them colliding.
    Joint join(const Entity& entity, const Entity& other, const JointDef& def);
    /// Joins a dynamic body to the world.
    Joint join(const Entity& entity, const JointDef& def);
    /// The first living entity on the line between two points. It misses what it starts in.
    std::optional<RayHit> raycast(Vec2 from, Vec2 to, const QueryOptions& options = {}) const;
    /// The living entities whose bodies overlap `area`.
    std::vector<Entity> overlapping(const Rect& area, const QueryOptions& options = {}) const;
    /// The bodies, for Hooke's own overlay.
    const World& physics() const;

    /// Timers, tweens and sequences, in the time of play. They end with the scene.
    Timers& timers();
    /// Seconds of play so far. While drawing, it lies between two ticks.
    double time() const;
    /// Timers for the HUD, which no time scale, freeze or pause holds up. They wait beneath another scene.
    Timers& unscaled_timers();
    /// Seconds so far by those. While drawing, it lies between two ticks.
    double unscaled_time() const;
    /// While drawing, how far the frame is through the last tick, from 0 to 1. At other times, 1.
    float alpha() const;
    /// How fast play runs; at first, 1.
    float time_scale() const;
    /// From the next tick, multiplies the `dt` of play by 0.01 to 8. The cameras' shake and blends keep their pace.
    void set_time_scale(float scale);
    /// Hit-stop: after this tick, stops all of play, `update` too, for unscaled `seconds`. Two at once do not add up.
    ///
    /// The cameras' shake and blends run on. What is pressed meanwhile is `pressed` in the first tick after.
    void freeze(float seconds);
    /// Whether the last tick was one of a freeze.
    bool frozen() const;
    /// Stops or resumes timers, behaviours, physics and animation. `update` is still called, and shots still blend.
    void set_paused(bool paused);

    /// A camera, counted from 0. Its settings come from config.ini. The reference lasts as long as the scene.
    Camera& camera(int index = 0) const;
    /// The number of cameras on the screen.
    int camera_count() const;
    /// Shares the screen between 1 to 4 cameras. Two stand side by side, until given other viewports.
    void split_screen(int cameras);
    /// The world point under a point of the screen, through the camera that is shown there.
    Vec2 to_world(Vec2 screen_point) const;
    /// What the cameras may not see past.
    Walls& walls() const;
    /// The wall that an object of class `camera_wall` became, to open or move it.
    WallId wall_of(const Object& object) const;
    /// Draws the level, the entities, `draw` and the lights on any canvas, without a mask.
    void draw_world(Canvas& world, float alpha);

    /// All that the game's scenes share. The functions below are short ways into it.
    Context& context() const { return *context_; }
    /// What the players are doing.
    const Input& input() const { return context_->input; }
    /// Sounds and music.
    Audio& audio() const { return context_->audio; }
    /// Shakes the players' pads.
    Rumble& rumble() const { return context_->rumble; }
    /// Sprite sheets and fonts.
    Assets& assets() const { return context_->assets; }
    /// What the game keeps between runs.
    SavedData& saved() const { return context_->saved; }
    /// Random numbers that a replay repeats.
    Random& random() const { return context_->random; }
    /// The way to other scenes.
    SceneStack& scenes() const { return context_->scenes; }
    /// A settings struct with the values now in effect. Ask each tick, and edits to config.ini show at once.
    template <Declared T>
    T settings() const {
        return context_->config.get<T>();
    }

private:
    friend class SceneStack;
    struct Parts;

    void settle();
    void hash_all(StateHash& state) const;
    void tick(float dt);
    void tick_play(float unscaled_dt);
    void stand_still(float dt);
    void follow_rooms();
    SceneFactory in_place(SceneFactory make) const; // which puts those that cameras follow where they are now
    std::vector<Behaviour*> living_behaviours() const;
    void show(Window& window, float alpha, bool overlay);

    Context* context_;
    std::unique_ptr<Parts> parts_;
};

} // namespace hooke
