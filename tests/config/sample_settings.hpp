#pragma once

#include "support/scratch_folder.hpp"

#include <hooke/config/config.hpp>

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

namespace hooke::test {

/// Settings of every kind.
struct Sample {
    float stiffness = 60.0F;
    float mass = 1.0F;
    bool walls = true;
    float volume = 1.0F;
    std::string title = "Hooke";

    void declare(Fields& fields) {
        fields.add("camera.stiffness", stiffness, {1, 1000}, "How hard it pulls.");
        fields.add("camera.mass", mass, {0.1F, 10, "kg"}, "How heavy it is.");
        fields.add("walls.enabled", walls, "Whether walls count.");
        fields.add("audio.volume", volume, {0, 1}, "How loud it is.");
        fields.add("window.title", title, "What it is called.");
    }

    bool operator==(const Sample&) const = default;
};

/// A config.ini and a user's file in a scratch folder, with a clock that the test moves.
class ConfigFiles {
public:
    explicit ConfigFiles(std::string_view text) { edit(text); }

    Config open(ConfigSources sources = {}) const {
        sources.file = file;
        sources.user_file = user_file;
        return Config{Schema::of<Sample>(), sources};
    }

    /// Saves config.ini with a later time than before, however coarse the file system's clock.
    void edit(std::string_view text) {
        write_file(file, text);
        std::filesystem::last_write_time(file, written_ += std::chrono::seconds{2});
    }

    /// Polls at 60 frames a second, and returns whether a value changed.
    bool play(Config& config, double seconds) {
        bool changed = false;
        for (const double end = now_ + seconds; now_ < end; now_ += 1.0 / 60.0) {
            changed = config.poll(now_) || changed;
        }
        return changed;
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "Spiele für Zoë" / "config.ini";
    std::filesystem::path user_file = folder.path() / "user" / "settings.ini";

private:
    std::filesystem::file_time_type written_ = std::filesystem::file_time_type::clock::now();
    double now_ = 0.0;
};

} // namespace hooke::test
