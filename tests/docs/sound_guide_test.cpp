#include "support/scratch_folder.hpp"

#include <hooke/hooke.hpp>

#include <gtest/gtest.h>

namespace {

// Holds the fragments of docs/sound.md.
struct SoundGuideScene : hooke::Scene {
    explicit SoundGuideScene(hooke::Context& context) : Scene{context} {
        audio().play("coin.wav", {.volume = 0.8F, .pitch = 1.2F, .pan = -0.5F});
        engine_ = audio().loop("engine.wav"); // plays while the handle lives; engine_.set(options) changes it smoothly
        audio().music("cave.ogg");            // fades the last music out, then repeats this

        audio().play("coin.wav", {.at = cart_.position()});
        wheels_ = audio().loop("engine.wav", {.at = cart_.position(), .range = 300.0F});
        rumble().play({.strength = 0.8F, .seconds = 0.2F, .sharpness = 0.1F});
    }

    void update(float /*dt*/) override { wheels_.move_to(cart_.position()); }

private:
    hooke::SoundLoop engine_;
    hooke::SoundLoop wheels_;
    hooke::Entity cart_ = spawn({});
};

TEST(SoundGuide, ItsSceneOpensOnceItHasEachFile) {
    const std::filesystem::path samples = HOOKE_SOURCE_DIR "/assets";
    const hooke::test::ScratchFolder assets;
    const auto open = [&] {
        const hooke::Game game{{.assets = assets.path()}, hooke::scene_factory<SoundGuideScene>()};
    };
    for (const char* file : {"sounds/coin.wav", "rally/sounds/engine.wav", "music/cave.ogg"}) {
        EXPECT_THROW(open(), hooke::Error) << file;
        std::filesystem::copy(samples / file, assets.path());
    }
    EXPECT_NO_THROW(open());
}

} // namespace
