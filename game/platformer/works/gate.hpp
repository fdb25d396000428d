#pragma once

#include "platformer/works/chapter.hpp"

#include <hooke/scene/behaviour.hpp>

#include <vector>

namespace coil::works {

/// A shutter. It is open once all the lamps and foremen whose `gate` names it are done, in whichever rooms they are.
class Gate : public hooke::Behaviour {
public:
    Gate(hooke::Entity self, const Chapter& chapter);

    void update(float dt) override;
    void draw(hooke::Canvas& world) override;

    /// Keeps it shut whatever else is so, or lets it go again.
    void set_locked(bool locked) { locked_ = locked; }
    bool is_open() const { return !entity().shape_enabled(); }

private:
    bool should_open() const;
    void show(float lowered) const;

    Chapter chapter_;
    hooke::Rect frame_;
    hooke::Entity shutter_;
    std::vector<const hooke::Object*> openers_;
    bool locked_ = false;
};

/// Puts a gate in each `gate` rectangle.
void add_gates(const Chapter& chapter);

} // namespace coil::works
