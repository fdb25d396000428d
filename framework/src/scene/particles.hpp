#pragma once

#include <hooke/core/random.hpp>
#include <hooke/render/canvas.hpp>
#include <hooke/scene/burst.hpp>

#include <vector>

namespace hooke {

/// A scene's particles. Each one's flight is a formula of its age, so a tick costs nothing and any frame is exact.
class Particles {
public:
    Particles() { particles_.reserve(usual_most); }

    /// Adds a burst at the time `now`, in seconds. `sheet`, if any, must outlive it.
    void emit(Vec2 position, const Burst& burst, const SpriteSheet* sheet, double now);
    /// Forgets those that were dead by `then`.
    void expire(double then);
    /// Draws them as they are at `now`.
    void draw(Canvas& canvas, double now) const;

private:
    static constexpr std::size_t usual_most = 512;
    static constexpr std::size_t most = 100'000;

    struct Particle {
        Burst burst; // with this one's own life, and without the names
        const SpriteSheet* sheet = nullptr;
        int clip = 0;
        Vec2 start{};
        Vec2 velocity{};
        double born = 0.0;

        Vec2 position_at(float age) const;
    };

    std::vector<Particle> particles_;
    Random random_{1}; // not the game's, so that effects never change a replay's outcome
};

} // namespace hooke
