#pragma once

#include "platformer/ui/hud.hpp"
#include "platformer/ui/signs.hpp"
#include "platformer/works/chapter.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coil::works {

/// The chapter's rooms, within the assets.
inline constexpr std::string_view world_file = "works/works.world";

/// The fourth chapter in play, from where one of its saved games left off.
class WorksScene : public hooke::Scene {
public:
    WorksScene(hooke::Context& context, int slot);

    void update(float dt) override;
    void draw_hud(hooke::Canvas& screen) override;
    void hash_state(hooke::StateHash& state) const override;

    const Player& player() const { return player_; }
    const Progress& progress() const { return progress_; }
    const Dialogue& dialogue() const { return dialogue_; }
    Tally tally() const;
    /// Whether the mainspring has been wound.
    bool finished() const { return finished_; }

private:
    hooke::Vec2 load_world();
    void enter(const hooke::Room& entered);
    void finish();

    hooke::SaveSlot slot_;
    Progress progress_ = Progress::load(slot_);
    Player player_{*this, progress_, load_world()};
    Dialogue dialogue_{*this};
    Chapter chapter_{*this, progress_, player_, dialogue_};
    Pickups pickups_{*this, player_.hero(), &progress_.done};
    std::optional<Signs> signs_; // the present room's
    std::string banner_;
    double banner_start_ = 0.0; // in the scene's unscaled seconds
    bool finished_ = false;
};

} // namespace coil::works
