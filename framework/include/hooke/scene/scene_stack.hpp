#pragma once

#include <hooke/core/color.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace hooke {

class Scene;
class Window;
struct Context;
struct StateHash;

/// Makes a scene. It is kept, to make the scene again when its level is saved or it is restarted.
using SceneFactory = std::function<std::unique_ptr<Scene>(Context&)>;

/// A factory that calls `T{context, args...}` with copies of `args`. Wrap one in `std::ref` to share it instead.
template <class T, class... Args>
    requires std::constructible_from<T, Context&, const Args&...>
SceneFactory scene_factory(Args... args) {
    return [... args = std::move(args)](Context& context) { return std::make_unique<T>(context, args...); };
}

/// The scenes of a game. Only the top one is updated; those beneath stand still.
///
/// Changes apply in order when the tick ends, so a scene may ask for its own end. The game ends with its last scene.
class SceneStack {
public:
    /// An empty stack, whose scenes will be given `context`.
    explicit SceneStack(Context& context);
    SceneStack(const SceneStack&) = delete;
    SceneStack& operator=(const SceneStack&) = delete;
    ~SceneStack();

    /// Puts a new scene on top, hiding those beneath.
    template <class T, class... Args>
    void push(Args... args) {
        push(scene_factory<T>(std::move(args)...));
    }
    /// Puts a new scene on top, with those beneath still in sight: a pause menu.
    template <class T, class... Args>
    void overlay(Args... args) {
        ask({.make = scene_factory<T>(std::move(args)...), .overlay = true});
    }
    /// Puts a new scene in the place of the top one.
    template <class T, class... Args>
    void replace(Args... args) {
        pop();
        push<T>(std::move(args)...);
    }
    /// Puts a new scene in the place of them all.
    template <class T, class... Args>
    void reset(Args... args) {
        clear();
        push<T>(std::move(args)...);
    }
    /// Puts the scene that `factory` makes on top.
    void push(SceneFactory factory) { ask({.make = std::move(factory)}); }
    /// Ends the top scene.
    void pop() { ask({.pops = 1}); }
    /// Ends the overlays, and starts the scene beneath them afresh.
    void restart() { ask({.restart = true}); }
    /// Ends every scene, and with that the game.
    void quit();

    /// Makes this tick's changes happen behind a fade out and in: `scenes().fade().replace<Cave>()`.
    ///
    /// The game runs on meanwhile. Changes that are asked for while it fades out are dropped, but for `quit`.
    SceneStack& fade(float seconds = 0.6F, Color color = Color::rgb(0x000000));
    /// Whether a fade is running.
    bool fading() const { return fade_.has_value(); }

    /// The number of scenes.
    std::size_t size() const { return entries_.size(); }
    /// A scene, counted from the bottom.
    Scene& at(std::size_t index) const;
    /// The scene that fills the screen: the topmost that is no overlay.
    Scene& base() const { return at(base_index()); }
    /// The topmost scene of type `T`, or null.
    template <class T>
    T* find() const {
        for (std::size_t index = size(); index-- > 0;) {
            if (auto* scene = dynamic_cast<T*>(&at(index))) {
                return scene;
            }
        }
        return nullptr;
    }

    /// Runs one tick. The game loop calls this and the six that follow.
    void tick(float dt);
    /// Makes the changes that are waiting.
    void apply_changes();
    /// Draws the scenes that are in sight, `alpha` of the way through the last tick.
    void draw(Window& window, float alpha) const;
    /// Makes the scene at `index` again, and ends those above it. If that throws, all stays as it was.
    void rebuild(std::size_t index);
    /// Goes on after a tick has thrown: makes the scene that could not be made, or else the base scene again.
    void recover();
    /// Ends every scene now.
    void close();
    /// Adds all that a replay checks.
    void hash_state(StateHash& state) const;

    /// The scenes' factories, random numbers, input and saved data at one moment.
    struct Origin;
    /// What the stack has grown from. It is a new one whenever the bottom scene is made, or any is rebuilt.
    const std::shared_ptr<const Origin>& origin() const { return origin_; }
    /// Fills an empty stack as another was at `origin`. The context's saved data then lives in memory only.
    void begin_at(const Origin& origin);

private:
    struct Change {
        std::size_t pops = 0;
        bool restart = false;
        SceneFactory make{};
        bool overlay = false;
    };
    struct Entry {
        std::unique_ptr<Scene> scene;
        SceneFactory make;
        bool overlay = false;
    };
    struct Fade {
        float seconds = 0.0F;
        Color color;
        float progress = 0.0F; // out from 0 to 1, and in again from 1 to 2
        float step = 0.0F;     // the progress made in the last tick

        float cover(float alpha) const { return 1.0F - std::abs(progress - (1.0F - alpha) * step - 1.0F); }
    };

    void clear();
    void ask(Change change);
    void advance_fade(float dt);
    bool fading_out() const { return fade_ && fade_->step > 0.0F && fade_->progress < 1.0F; }
    std::size_t base_index() const;
    std::unique_ptr<Scene> open(const SceneFactory& make);
    void add(SceneFactory make, bool overlay);
    std::shared_ptr<const Origin> origin_of(std::vector<Change> scenes, bool between_ticks) const;
    void listen() const;
    void shrink_to(std::size_t size);

    Context* context_;
    std::vector<Entry> entries_;
    std::vector<Change> changes_;
    std::optional<Change> unmade_; // the scene that threw as it was made
    std::optional<Fade> fade_;
    std::shared_ptr<const Origin> origin_;
};

} // namespace hooke
