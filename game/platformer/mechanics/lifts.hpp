#pragma once

#include "platformer/mechanics/shuttle.hpp"

#include <hooke/scene/scene.hpp>

#include <vector>

namespace coil {

/// The platforms that ride a level's `lift` polylines.
class Lifts {
public:
    explicit Lifts(hooke::Scene& scene);

    void update(float dt);

private:
    std::vector<Shuttle> lifts_;
};

} // namespace coil
