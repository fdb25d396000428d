#include "scene/scene_parts.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>

namespace hooke {

// Readies a new scene to be drawn before its first tick.
void Scene::settle() {
    parts_->spawn_sensors();
    if (parts_->level) {
        parts_->level->sensors.prepare_all();
    }
    parts_->entities.attachments.follow();
    parts_->entities.begin_tick(0.0F);
    parts_->cameras.tick(0.0F, false);
    follow_rooms();
}

void Scene::tick(float dt) {
    SceneClock& clock = parts_->clock;
    clock.frozen = clock.unscaled_timers.now() + dt / 100.0 < clock.frozen_until; // rounding must not add a tick
    if (clock.frozen) {
        context_->input.keep_edges(clock.kept);
        clock.unscaled_timers.advance(dt);
        stand_still(dt);
    } else if (clock.paused) {
        clock.unscaled_timers.advance(dt);
        context_->input.replay_edges(clock.kept);
        update(dt);
        stand_still(dt);
    } else {
        tick_play(dt);
    }
    clock.last_unscaled_dt = dt;
}

void Scene::tick_play(float unscaled_dt) {
    Parts& parts = *parts_;
    Entities& entities = parts.entities;
    const float scale = parts.clock.scale;
    const float dt = parts.clock.last_dt = unscaled_dt * scale;
    entities.begin_tick(dt);
    parts.particles.expire(time());
    parts.clock.unscaled_timers.advance(unscaled_dt);
    context_->input.replay_edges(parts.clock.kept); // which the unscaled timers have seen
    parts.clock.timers.advance(dt);
    entities.behaviours.run_timers(dt);
    entities.rules.deliver_clips();
    entities.behaviours.update(dt);
    update(dt);
    entities.rules.deliver_clips(); // the first frames of those that have just begun
    parts.spawn_sensors();
    entities.step(camera().settings().view.pixel_art);
    entities.rules.deliver_touches();
    entities.sweep();
    entities.attachments.follow();
    for (int index = 0; index < camera_count(); ++index) {
        camera(index).set_time_scale(scale);
    }
    parts.cameras.tick(unscaled_dt, false);
    follow_rooms();
}

void Scene::stand_still(float dt) {
    parts_->clock.last_dt = parts_->clock.last_unscaled_dt = 0.0F;
    parts_->entities.attachments.follow();
    parts_->entities.begin_tick(0.0F);
    parts_->cameras.tick(dt, true);
    follow_rooms();
}

Timers& Scene::timers() { return parts_->clock.timers; }
Timers& Scene::unscaled_timers() { return parts_->clock.unscaled_timers; }
double Scene::time() const { return parts_->clock.timers.now() - (1.0F - alpha()) * parts_->clock.last_dt; }

double Scene::unscaled_time() const {
    return parts_->clock.unscaled_timers.now() - (1.0F - alpha()) * parts_->clock.last_unscaled_dt;
}

float Scene::alpha() const { return parts_->entities.alpha; }
void Scene::set_paused(bool paused) { parts_->clock.paused = paused; }
float Scene::time_scale() const { return parts_->clock.scale; }

void Scene::set_time_scale(float scale) {
    if (std::isnan(scale) || scale < 0.01F || scale > 8.0F) {
        throw Error{"the time scale cannot be {}; give it from 0.01 to 8, or stop play with freeze() or set_paused()",
                    scale};
    }
    parts_->clock.scale = scale;
}

void Scene::freeze(float seconds) {
    if (!std::isfinite(seconds) || seconds < 0.0F) {
        throw Error{"play cannot be frozen for {} s; give it zero or more", seconds};
    }
    parts_->clock.frozen_until = std::max(parts_->clock.frozen_until, unscaled_timers().now() + seconds);
}

bool Scene::frozen() const { return parts_->clock.frozen; }

} // namespace hooke
