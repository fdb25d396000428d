#include "support/scratch_folder.hpp"

#include <hooke/hooke.hpp>

#include <gtest/gtest.h>

namespace {

// Holds the fragment of docs/sound.md.
struct SoundGuideScene : hooke::Scene {
    explicit SoundGuideScene(hooke::Context& context) : Scene{context} {
        audio().play("coin.wav", {.volume = 0.8F, .pitch = 1.2F, .pan = -0.5F});
        engine_ = audio().loop("engine.wav"); // plays while the handle lives; engine_.set(tone) glides to a new tone
        audio().music("cave.ogg");            // fades the last music out, then repeats this
    }

private:
    hooke::SoundLoop engine_;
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
