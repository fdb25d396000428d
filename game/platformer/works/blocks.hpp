#pragma once

#include "platformer/works/progress.hpp"

#include <hooke/scene/scene.hpp>

#include <string_view>

namespace coil::works {

/// The tiles that break. A crate takes those above it along, and cracked ground crumbles as far as it goes.
class Blocks {
public:
    /// Clears those that were broken in an earlier sitting.
    Blocks(hooke::Scene& scene, Progress& progress);

    /// Breaks those in `area`. False if there are none.
    bool strike(const hooke::Rect& area);

private:
    bool shatter(std::string_view layer, hooke::Vec2 point);

    hooke::Scene& scene_;
    Progress& progress_;
};

} // namespace coil::works
