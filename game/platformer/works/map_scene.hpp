#pragma once

#include "platformer/works/chapter.hpp"

#include <vector>

namespace coil::works {

/// A plan of the rooms that have been seen, over the chapter, which stands still.
class MapScene : public hooke::Scene {
public:
    MapScene(hooke::Context& context, const Chapter& chapter);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;

    /// How many rooms it shows.
    std::size_t rooms_shown() const { return plans_.size(); }

private:
    struct Plan {
        const hooke::Room* room = nullptr;
        std::vector<hooke::Rect> spaces; // open stretches of its rows
    };

    Plan survey(const hooke::Room& room) const;
    void draw_marks(hooke::Canvas& screen, const hooke::View& paper, const hooke::Room& room) const;

    Chapter chapter_;
    hooke::Rect extent_; // of the rooms that are shown
    std::vector<Plan> plans_;
};

} // namespace coil::works
