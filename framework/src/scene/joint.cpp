#include "scene/entities.hpp"

#include <hooke/core/error.hpp>
#include <hooke/scene/joint.hpp>

namespace hooke {

bool Joint::alive() const { return entity_.find_record() != nullptr && entity_.home().world.has_joint(id_); }

void Joint::destroy() const {
    if (alive()) {
        entity_.home().world.destroy_joint(id_);
    }
}

float Joint::position() const { return world().joint_position(id_); }
void Joint::set_motor(const Motor& motor) const { world().set_motor(id_, motor); }
void Joint::release_motor() const { world().set_motor(id_, std::nullopt); }
void Joint::set_length(float length) const { world().set_length(id_, length); }

World& Joint::world() const {
    if (!alive()) {
        throw Error{"a joint was used before it was made, or after it or one of its entities was destroyed; "
                    "ask alive() first"};
    }
    return entity_.home().world;
}

} // namespace hooke
