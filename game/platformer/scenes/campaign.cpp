#include "platformer/scenes/campaign.hpp"

#include "platformer/scenes/level_scene.hpp"
#include "platformer/works/slots_scene.hpp"

namespace coil {
namespace {

std::string short_name(std::size_t stage) {
    return stage == works_stage ? "works" : std::filesystem::path{stages.at(stage)}.stem().string();
}

std::string time_key(std::size_t stage) { return "best_" + short_name(stage); }

} // namespace

void go_to_stage(hooke::Scene& scene, std::size_t stage) {
    if (stage == works_stage) {
        scene.scenes().fade().reset<works::SlotsScene>();
    } else {
        scene.scenes().fade().reset<LevelScene>(Course{.file = std::string{stages.at(stage)}, .stage = stage});
    }
}

std::optional<float> best_time(const hooke::SavedData& saved, std::size_t stage) {
    const float seconds = saved.get(time_key(stage), 0.0F);
    return seconds > 0.0F ? std::optional{seconds} : std::nullopt;
}

bool record_time(hooke::SavedData& saved, std::size_t stage, float seconds) {
    if (const auto best = best_time(saved, stage); best && *best <= seconds) {
        return false;
    }
    saved.set(time_key(stage), seconds);
    saved.save();
    return true;
}

bool is_unlocked(const hooke::SavedData& saved, std::size_t stage) { return stage == 0 || best_time(saved, stage - 1); }

std::string stage_title(hooke::Assets& assets, std::size_t stage) {
    return stage == works_stage ? "The Works"
                                : assets.level(stages.at(stage)).properties.text("title", short_name(stage));
}

} // namespace coil
