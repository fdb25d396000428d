#include <hooke/core/error.hpp>
#include <hooke/render/window.hpp>
#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

namespace hooke {

struct SceneStack::Origin {
    std::vector<Change> scenes; // from the bottom; the last was about to be made
    std::vector<Change> waiting;
    bool between_ticks; // so that the changes wait for the next tick's end
    std::optional<Fade> fade;
    Random random;
    Input input;
    std::string saved;
    int saved_version;
};

SceneStack::SceneStack(Context& context) : context_{&context} {}

SceneStack::~SceneStack() { close(); }

void SceneStack::quit() {
    if (fading_out()) {
        changes_.clear();
        fade_.reset();
    }
    clear();
}

SceneStack& SceneStack::fade(float seconds, Color color) {
    if (!std::isfinite(seconds) || seconds < 0.0F) {
        throw Error{"a fade cannot take {} s; give it zero or more", seconds};
    }
    if (!fading_out()) {
        // One that interrupts a fade in starts from the darkness that is left.
        fade_ = {.seconds = seconds, .color = color, .progress = fade_ ? fade_->cover(1.0F) : 0.0F};
    }
    return *this;
}

Scene& SceneStack::at(std::size_t index) const {
    if (index >= size()) {
        throw Error{"there is no scene {}, as the stack holds {}", index, size()};
    }
    return *entries_[index].scene;
}

void SceneStack::tick(float dt) {
    for (const Entry& entry : entries_) {
        if (&entry == &entries_.back()) {
            entry.scene->tick(dt);
        } else {
            entry.scene->stand_still(dt);
        }
    }
    listen();
    advance_fade(dt);
    if (!fading_out()) {
        apply_changes();
    }
}

void SceneStack::apply_changes() {
    while (!changes_.empty()) { // a new scene's constructor may ask for more
        Change change = std::move(changes_.front());
        changes_.erase(changes_.begin());
        shrink_to(size() - std::min(size(), change.pops));
        if (change.restart && size() > 0) {
            change.make = entries_[base_index()].make;
            shrink_to(base_index());
        }
        if (change.make) {
            if (entries_.empty()) {
                origin_ = origin_of({change}, false);
            }
            unmade_ = {.make = change.make, .overlay = change.overlay};
            add(std::move(change.make), change.overlay);
            unmade_.reset();
        }
    }
}

void SceneStack::draw(Window& window, float alpha) const {
    for (std::size_t index = base_index(); index < size(); ++index) {
        entries_[index].scene->show(window, alpha, entries_[index].overlay);
    }
    if (fade_) {
        window.screen().fill(fade_->color.faded(fade_->cover(alpha)));
    }
}

void SceneStack::rebuild(std::size_t index) {
    const std::size_t waiting = changes_.size();
    try {
        at(index);
        std::vector<Change> scenes;
        for (const Entry& entry : std::span{entries_}.first(index + 1)) {
            scenes.push_back({.make = entry.make, .overlay = entry.overlay});
        }
        const SceneFactory make = scenes.back().make = entries_[index].scene->in_place(entries_[index].make);
        auto origin = origin_of(std::move(scenes), true);
        std::unique_ptr<Scene> fresh;
        context_->assets.try_levels([&] { fresh = open(make); });
        origin_ = std::move(origin);
        shrink_to(index + 1);
        entries_[index].scene = std::move(fresh);
        unmade_.reset();
    } catch (...) {
        changes_.resize(std::min(waiting, changes_.size()));
        throw;
    }
}

void SceneStack::recover() {
    if (unmade_) {
        changes_.insert(changes_.begin(), *unmade_);
        apply_changes();
    } else if (size() > 0) {
        rebuild(base_index());
    }
}

void SceneStack::close() { shrink_to(0); }

void SceneStack::begin_at(const Origin& origin) {
    for (const Change& scene : origin.scenes) {
        context_->random = origin.random;
        context_->input = origin.input;
        context_->saved = SavedData::parse(origin.saved, origin.saved_version);
        changes_ = origin.waiting;
        fade_ = origin.fade;
        add(scene.make, scene.overlay);
    }
    if (!origin.between_ticks) {
        apply_changes();
    }
}

void SceneStack::clear() { ask({.pops = std::numeric_limits<std::size_t>::max()}); }

void SceneStack::ask(Change change) {
    if (!fading_out()) {
        changes_.push_back(std::move(change));
    }
}

void SceneStack::advance_fade(float dt) {
    if (fade_ && fade_->progress >= 2.0F) {
        fade_.reset();
    }
    if (fade_) {
        const float limit = fade_->progress < 1.0F ? 1.0F : 2.0F; // the change happens in full darkness
        fade_->step = std::min(2.0F * dt / std::max(fade_->seconds, dt), limit - fade_->progress);
        fade_->progress = std::min(fade_->progress + fade_->step, limit);
    }
}

std::size_t SceneStack::base_index() const {
    std::size_t index = std::max<std::size_t>(size(), 1) - 1;
    while (index > 0 && entries_[index].overlay) {
        --index;
    }
    return index;
}

std::unique_ptr<Scene> SceneStack::open(const SceneFactory& make) {
    std::unique_ptr<Scene> scene = make(*context_);
    if (!scene) {
        throw Error{"a scene factory made no scene"};
    }
    scene->settle();
    return scene;
}

void SceneStack::add(SceneFactory make, bool overlay) {
    const std::vector<Change> waiting = changes_;
    const Random random = context_->random;
    std::unique_ptr<Scene> scene;
    context_->assets.try_levels_or_fall_back([&] {
        try {
            scene = open(make);
        } catch (...) {
            changes_ = waiting;
            context_->random = random;
            throw;
        }
    });
    entries_.push_back({std::move(scene), std::move(make), overlay});
    listen();
}

// Placed sounds are heard through the cameras of the scene that fills the screen.
void SceneStack::listen() const {
    if (entries_.empty()) {
        return;
    }
    std::array<Listener, 4> listeners;
    const auto count = static_cast<std::size_t>(base().camera_count());
    for (std::size_t index = 0; index < count; ++index) {
        const Camera& camera = base().camera(static_cast<int>(index));
        const View view = camera.view();
        listeners.at(index) = {view.pose.position, view.pose.angle, view.size / view.pose.zoom, camera.viewport()};
    }
    context_->audio.listen(std::span{listeners}.first(count), base_index());
}

std::shared_ptr<const SceneStack::Origin> SceneStack::origin_of(std::vector<Change> scenes, bool between_ticks) const {
    return std::make_shared<const Origin>(Origin{std::move(scenes), changes_, between_ticks, fade_, context_->random,
                                                 context_->input, context_->saved.to_text(),
                                                 context_->saved.stored_version()});
}

void SceneStack::shrink_to(std::size_t size) {
    while (entries_.size() > size) {
        const Entry ended = std::move(entries_.back()); // its destructor must find the stack whole
        entries_.pop_back();
    }
}

} // namespace hooke
