#include "config.hpp"

#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hooke::test {
namespace {

TEST(ConfigCommand, PrintsTheValuesInEffectAndHowTheSpringBehaves) {
    const ScratchFolder folder;
    const auto file = folder.write("config.ini", "[camera]\nstiffness = 100\ndamping = 30\n");
    const std::string text = describe_config(load_config({file, {"camera.damping=10"}}));
    for (const char* part : {"view.width = 640\n", "camera.stiffness = 100\n", "camera.damping = 10\n", "underdamped",
                             "1.59 Hz", "0.50 (damping 10; critical is 20)", "16.3%"}) {
        EXPECT_THAT(text, testing::HasSubstr(part));
    }
}

TEST(ConfigCommand, ItsOutputReadsBackAsAConfigFile) {
    const ScratchFolder folder;
    const Config config = load_config({.assignments = {"camera.mass=0.123456789"}});
    EXPECT_EQ(load_config({folder.write("config.ini", describe_config(config))}).values(), config.values());
}

} // namespace
} // namespace hooke::test
