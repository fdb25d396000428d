#include "scene/particles.hpp"

#include <hooke/core/error.hpp>

namespace hooke {

void Particles::emit(Vec2 position, const Burst& burst, const SpriteSheet* sheet, double now) {
    const float sum = burst.life + burst.speed + burst.angle + burst.spread + burst.variety + burst.radius +
                      burst.drag + burst.size + burst.growth;
    if (!is_finite(position + burst.gravity + sum)) {
        throw Error{"a burst of particles has a number that is not finite"};
    }
    Particle particle{.burst = burst, .sheet = sheet, .born = now};
    particle.burst.sprite = particle.burst.clip = {};
    if (sheet && !burst.clip.empty()) {
        particle.clip = sheet->clip(burst.clip);
    }
    const auto varied = [&](float full) { return full * random_.between(1.0F - burst.variety, 1.0F); };
    for (int made = 0; made < burst.count && particles_.size() < most; ++made) {
        const Vec2 heading = direction(burst.angle + burst.spread * random_.between(-0.5F, 0.5F));
        const Vec2 aside = direction(random_.between(0.0F, 360.0F));
        particle.start = position + aside * random_.between(0.0F, burst.radius);
        particle.velocity = heading * varied(burst.speed);
        particle.burst.life = varied(burst.life);
        particles_.push_back(particle);
    }
}

void Particles::expire(double then) {
    std::erase_if(particles_, [then](const Particle& particle) { return then >= particle.born + particle.burst.life; });
}

void Particles::draw(Canvas& canvas, double now) const {
    for (const Particle& particle : particles_) {
        const Burst& burst = particle.burst;
        const float age = std::max(0.0F, static_cast<float>(now - particle.born));
        if (age >= burst.life) {
            continue;
        }
        const float spent = age / burst.life;
        const Vec2 position = particle.position_at(age);
        const Vec2 size{burst.size * glm::mix(1.0F, burst.growth, spent)};
        const Color color = burst.color.faded(burst.fades ? 1.0F - spent * spent : 1.0F);
        if (const SpriteSheet* sheet = particle.sheet) {
            const int frame = sheet->frame_at(particle.clip, spent * sheet->duration(particle.clip));
            canvas.sprite(*sheet, {.position = position, .frame = frame},
                          {.scale = size, .tint = color, .blend = burst.blend});
        } else {
            canvas.rect(Rect::around(position, 2.0F * size), {.color = color, .fill = true, .blend = burst.blend});
        }
    }
}

// Solves v' = gravity - drag v. The limit without drag is the familiar parabola.
Vec2 Particles::Particle::position_at(float age) const {
    if (burst.drag < 0.01F) {
        return start + velocity * age + burst.gravity * (age * age / 2.0F);
    }
    const float coasted = -std::expm1(-burst.drag * age) / burst.drag;
    return start + velocity * coasted + burst.gravity * ((age - coasted) / burst.drag);
}

} // namespace hooke
