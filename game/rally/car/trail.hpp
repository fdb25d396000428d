#pragma once

#include "rally/car/car.hpp"

#include <array>

namespace dustline {

/// What cars leave behind them: tyre marks, dust, sparks and flame.
class Trail {
public:
    /// Throws up dirt wherever a car of `scene` hits something.
    explicit Trail(hooke::Scene& scene);

    /// Adds what `car` leaves in this tick.
    void follow(const Car& car, float dt);
    /// Draws the tyre marks.
    void draw(hooke::Canvas& world) const;

private:
    struct Mark {
        hooke::Segment line;
        double fades_at = 0.0;
    };

    hooke::Scene& scene_;
    std::array<Mark, 1024> marks_{}; // a ring
    std::size_t next_mark_ = 0;
};

} // namespace dustline
