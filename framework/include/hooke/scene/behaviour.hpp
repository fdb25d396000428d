#pragma once

#include <hooke/scene/scene.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

namespace hooke {

/// The game's own state and rules for an entity. Subclass it, and set it up in the constructor.
///
/// `Scene::spawn<T>`, `spawn_each<T>` and `Entity::add<T>` make one, and the entity owns it. Its hooks, rules and
/// timers stop as the entity is destroyed, and it is deleted when that tick ends. So keep the `Entity`, and `find` it
/// from that. Its destructor also runs as the scene ends, when the members of the game's own scene class have gone.
class Behaviour {
public:
    /// `self` is the first argument of the subclass's constructor.
    explicit Behaviour(Entity self);
    Behaviour(const Behaviour&) = delete;
    Behaviour& operator=(const Behaviour&) = delete;
    virtual ~Behaviour();

    /// Its rules for one tick of play. Behaviours are updated in the order of their making, and then the scene is.
    virtual void update(float /*dt*/) {}
    /// Draws in the world, over the entities and under `Scene::draw`. It is called for each camera.
    virtual void draw(Canvas& /*world*/) {}
    /// Draws on the screen, under `Scene::draw_hud`.
    virtual void draw_hud(Canvas& /*screen*/) {}
    /// Adds what a replay should check besides the entity's place: `state.add(health_)`.
    virtual void hash_state(StateHash& /*state*/) const {}

    /// The entity that owns it.
    const Entity& entity() const { return entity_; }
    /// Ends it, and leaves the entity with its other behaviours.
    void remove();

    /// Calls `handler` whenever its entity begins to touch `other`, as `Scene::on_enter` does.
    RuleId on_enter(Selector other, TouchHandler handler);
    /// The same for any two, such as its sword and a kind of enemy.
    RuleId on_enter(Selector self, Selector other, TouchHandler handler);
    /// Calls `handler` whenever its entity ceases to touch `other`.
    RuleId on_leave(Selector other, TouchHandler handler);
    /// The same for any two.
    RuleId on_leave(Selector self, Selector other, TouchHandler handler);
    /// Calls `handler` when a kinematic body traps its entity against something solid.
    RuleId on_crush(TouchHandler handler);
    /// Calls `action` whenever its entity's `clip` comes to a frame, counted from 0 within the clip.
    RuleId on_frame(std::string_view clip, int frame, std::function<void()> action);
    /// Calls `action` whenever its entity's `clip` ends, or a loop of it comes round.
    RuleId on_clip_end(std::string_view clip, std::function<void()> action);
    /// Ends a rule, if it is still there.
    void cancel(RuleId rule) const { scene_->cancel(rule); }
    /// Its own timers, tweens and sequences. They keep the scene's time.
    Timers& timers();

    /// The scene that it is in. The functions below are short ways into it.
    Scene& scene() const { return *scene_; }
    /// What the players are doing.
    const Input& input() const { return scene_->input(); }
    /// Sounds and music.
    Audio& audio() const { return scene_->audio(); }
    /// Random numbers that a replay repeats.
    Random& random() const { return scene_->random(); }
    /// What the game keeps between runs.
    SavedData& saved() const { return scene_->saved(); }
    /// One of the scene's cameras.
    Camera& camera(int index = 0) const { return scene_->camera(index); }
    /// A settings struct with the values now in effect.
    template <Declared T>
    T settings() const {
        return scene_->settings<T>();
    }

private:
    friend class Behaviours;
    friend class Entity;

    RuleId own(RuleId rule);

    bool ended_ = false;
    bool adopted_ = false; // its constructor did not throw
    int timers_ = -1;      // which of those that the scene lends, if any
    Entity entity_;
    Scene* scene_ = nullptr;
    Behaviour* next_ = nullptr; // of the same entity
};

template <class T, class... Args>
T& Entity::add(Args&&... args) const {
    static_assert(std::derived_from<T, Behaviour>, "T must derive publicly from hooke::Behaviour");
    static_assert(std::constructible_from<T, Entity, Args...>,
                  "T needs a public constructor that takes a hooke::Entity and then these arguments. "
                  "spawn_each keeps copies of them, so give it a reference as std::ref(x)");
    // A hook that T only inherits is never called, and so costs nothing.
    using Draw = void (Behaviour::*)(Canvas&);
    constexpr bool idle = requires { requires std::same_as<decltype(&T::update), void (Behaviour::*)(float)>; };
    constexpr bool unseen = requires { requires std::same_as<decltype(&T::draw), Draw>; };
    constexpr bool no_hud = requires { requires std::same_as<decltype(&T::draw_hud), Draw>; };
    const auto make = [&] { return std::make_unique<T>(Entity{*this}, std::forward<Args>(args)...); };
    return static_cast<T&>(adopt(std::cref(make), !idle, !unseen || !no_hud));
}

template <class T>
T* Entity::find() const {
    for (Behaviour* behaviour = first_behaviour(); behaviour; behaviour = behaviour->next_) {
        if (T* const found = dynamic_cast<T*>(behaviour)) {
            return found;
        }
    }
    return nullptr;
}

template <class T>
T& Entity::get() const {
    T* const found = find<T>();
    if (!found) {
        refuse_behaviour();
    }
    return *found;
}

template <class T>
std::vector<T*> Scene::behaviours() const {
    std::vector<T*> all;
    for (Behaviour* const behaviour : living_behaviours()) {
        if (T* const found = dynamic_cast<T*>(behaviour)) {
            all.push_back(found);
        }
    }
    return all;
}

} // namespace hooke
