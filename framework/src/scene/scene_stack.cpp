#include <hooke/core/error.hpp>
#include <hooke/render/window.hpp>
#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace hooke {

SceneStack::SceneStack(Context& context) : context_{&context} {}

SceneStack::~SceneStack() { shrink_to(0); }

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
    advance_fade(dt);
    if (!fading_out()) {
        apply_changes();
    }
}

void SceneStack::apply_changes() {
    while (!changes_.empty()) { // a new scene's constructor may ask for more
        for (Change& change : std::exchange(changes_, {})) {
            shrink_to(size() - std::min(size(), change.pops));
            if (change.restart && size() > 0) {
                const SceneFactory make = entries_[base_index()].make;
                shrink_to(base_index());
                entries_.push_back({open(make), make});
            }
            if (change.make) {
                entries_.push_back({open(change.make), std::move(change.make), change.overlay});
            }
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
        std::unique_ptr<Scene> fresh = open(entries_[index].make);
        shrink_to(index + 1);
        entries_[index].scene = std::move(fresh);
    } catch (...) {
        changes_.resize(waiting);
        throw;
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

void SceneStack::shrink_to(std::size_t size) {
    while (entries_.size() > size) {
        const Entry ended = std::move(entries_.back()); // its destructor must find the stack whole
        entries_.pop_back();
    }
}

} // namespace hooke
