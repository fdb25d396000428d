#include "scene/scene_parts.hpp"

#include <hooke/scene/state_hash.hpp>

#include <cmath>
#include <numbers>

namespace hooke {

void StateHash::add(std::string_view text) {
    for (const char letter : text) {
        add(static_cast<unsigned char>(letter));
    }
    add(text.size());
}

// The golden ratio spreads the weights evenly from 1 to 2, so that two things that move opposite ways do not cancel.
void StateHash::add(Vec2 point) {
    phase += std::numbers::phi;
    phase -= std::floor(phase);
    sum += is_finite(point) ? (1.0 + phase) * glm::dvec2{point} : glm::dvec2{};
}

bool StateHash::matches(const StateHash& other) const {
    constexpr double tolerance = 0.1; // px
    return exact == other.exact && glm::distance(sum, other.sum) < tolerance;
}

// A sprite with no body and no kind, which no camera follows, is scenery: a game may well place it by the view.
void Entities::hash_state(StateHash& state) const {
    constexpr float lever = 16.0F; // px; a point this far out shows a turn too
    for (const Record& record : records_) {
        if (record.life == Record::Life::alive && (record.body != BodyId{} || !record.kind->empty() ||
                                                   record.followed || &sprites.sheet(record.sprite) == blank_.get())) {
            state.add(*record.kind);
            const Vec2 position =
                record.body == BodyId{} ? sprites.position(record.sprite) : world.position(record.body);
            state.add(position + lever * direction(sprites.angle(record.sprite)));
        }
    }
    behaviours.hash_state(state);
}

// Of the cameras, only scrolls count: they are the one thing there that gameplay may read.
void Scene::hash_all(StateHash& state) const {
    parts_->entities.hash_state(state);
    if (parts_->level) {
        parts_->level->hash_state(state);
    }
    for (int index = 0; index < camera_count(); ++index) {
        for (const Rail& rail : camera(index).rails()) {
            if (rail.scrolling() || rail.finished()) {
                state.add(rail.finished());
                state.add(rail.position());
            }
        }
    }
    hash_state(state);
}

void SceneStack::hash_state(StateHash& state) const {
    state.add(Random{context_->random}.below(std::numeric_limits<int>::max()));
    for (const Entry& entry : entries_) {
        state.add(entry.overlay);
        entry.scene->hash_all(state);
    }
}

} // namespace hooke
