#include "platformer/mechanics/shuttle.hpp"

#include <algorithm>
#include <utility>

namespace coil {

Shuttle::Shuttle(const hooke::Entity& self, hooke::Outline path, float speed, float head_start)
    : Behaviour{self}, path_{std::move(path)}, length_{std::max(path_.length(), 1.0F)}, speed_{speed},
      travelled_{head_start} {
    entity().teleport(place());
}

void Shuttle::update(float dt) {
    travelled_ = std::fmod(travelled_ + speed_ * dt, 2.0F * length_);
    entity().set_velocity((place() - entity().position()) / dt);
}

hooke::Vec2 Shuttle::place() const {
    const float share = 1.0F - std::abs(1.0F - travelled_ / length_);
    return path_.point_at(length_ * glm::smoothstep(0.0F, 1.0F, share));
}

} // namespace coil
