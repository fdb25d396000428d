#include "config/sample_settings.hpp"
#include "support/matchers.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Sample sample_in(std::string_view text) { return ConfigFiles{text}.open().get<Sample>(); }

std::string fault_in(std::string_view text, const ConfigSources& sources = {}) {
    return error_of([&] { ConfigFiles{text}.open(sources); });
}

TEST(Reading, AbsentKeysKeepTheirDefaults) {
    EXPECT_EQ(sample_in(""), Sample{});
    EXPECT_EQ(sample_in("[camera]\nmass = 2\n"), Sample{.mass = 2});
}

TEST(Reading, AFileAsPeopleSaveItGivesTheSameValues) {
    const std::string long_text(5000, 'x');
    for (const std::string& text : std::initializer_list<std::string>{
             "\xEF\xBB\xBF[camera]\nstiffness = 90\nmass = 2.5\n",
             "[camera]\r\nstiffness = 90\r\nmass = 2.5\r\n",
             "[camera]\rstiffness = 90\rmass = 2.5",
             "  [ camera ]\n    stiffness = 90\n\tmass\t=\t2.5  \n",
             "[Camera]\nSTIFFNESS=90\nMass=2.5\n",
             "[camera]\nstiffness: 90\nmass : 2.5\n",
             "[camera]\nstiffness = \"90\"\nmass = '2.5' ; it's heavy\n",
             "[camera] ; a\nstiffness = 90 ; b = 1\nmass = 2.5 # c: 2\n",
             "[camera]# a\nstiffness = 90;b\nmass = 2.5#c\n",
             "\n\n# a\n[camera]\n\n  ; mass = 3\nstiffness = +9e1\n\n[walls]\n[camera]\nmass = 2.50\n",
             "\u00A0[camera]\n\u00A0 stiffness\u00A0=\u00A090\u00A0; a\nmass = 2.5 \u00A0\n",
             "camera.stiffness = 90\ncamera.mass = 2.5\n",
             fmt::format("; {0}\n[camera] ; {0}\nstiffness = 90 ; {0} = 1\nmass = 2.5\n", long_text),
         }) {
        EXPECT_EQ(sample_in(text), (Sample{.stiffness = 90, .mass = 2.5F})) << text;
    }
}

TEST(Reading, TextKeepsWhatBelongsToIt) {
    const std::string long_title(5000, 'x');
    for (const auto& [typed, title] : std::initializer_list<std::pair<std::string, std::string>>{
             {"Zoë's Game: 2 = II", "Zoë's Game: 2 = II"},
             {"\"Level #1; part 2\" # comment", "Level #1; part 2"},
             {R"("A" or "B" )", R"(A" or "B)"},
             {"'Tis the season", "'Tis the season"},
             {"#ff0000 ; a colour", "#ff0000"},
             {"; nothing", ""},
             {long_title, long_title},
         }) {
        EXPECT_EQ(sample_in("[window]\ntitle = " + typed).title, title);
    }
}

TEST(Reading, AFaultGivesFileLineCauseAndMend) {
    for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"[camera]\r\n\r\nstifness = 9",
              R"(config.ini:3: unknown key "stifness" in [camera]; did you mean "stiffness"?)"},
             {"[camra]\nmass = 2", R"(config.ini:2: unknown section [camra]; did you mean "camera"?)"},
             {"[hero]\nspeed = 2", "config.ini:2: unknown section [hero]; choose from"},
             {"[walls]\nmass = 2", "it belongs in [camera]"},
             {"mass = 2", R"(config.ini:1: "mass" is in no section; put it under [camera])"},
             {"[camera]\nmass = 2\nMASS = 2\n\n", "config.ini:3: camera.mass is set twice, here and on line 2"},
             {"[camera]\nmass = 2,5", "write a decimal point"},
             {"[camera]\nmass = 2 kg", "with no unit"},
             {"[camera]\nmass = nan", "not a number"},
             {"[camera]\nmass =", "not a number"},
             {"[camera]\nmass = 11", "out of range"},
             {"[camera]\nmass 2", "config.ini:2: this is not a setting"},
             {"[camera]\nmass ; = 2", "config.ini:2: this is not a setting"},
             {"[camera]\nmas = 2\n[walls", "config.ini:2: unknown key"},
             {"[camera]\n= 2", "config.ini:2: this is not a setting"},
             {"[camera\nmass = 2", "config.ini:1: this is not a setting"},
             {"[camera] mass = 2\n", "config.ini:1: there is more after [camera]"},
             {"[window]\ntitle = Level #1", "put the text in quotes"},
         }) {
        EXPECT_THAT(fault_in(text), HasSubstr(message));
    }
}

TEST(Reading, Utf16IsNamed) { EXPECT_THAT(fault_in({"\xFF\xFE[\0c\0", 6}), HasSubstr("UTF-16")); }

TEST(Reading, AMissingOrHugeFileIsRefused) {
    EXPECT_THAT(error_of([] { Config(Schema::of<Sample>(), {.file = "absent.ini"}); }),
                HasSubstr("absent.ini: cannot"));
    EXPECT_THAT(fault_in(std::string(2'000'000, '\n')), HasSubstr("the limit is"));
}

TEST(Reading, AToolListsAGamesOwnSections) {
    const ConfigFiles files{"[hero]\nmass = 99\nspeed = 1\n[balls]\ncount = 3\n[camera]\nmass = 2"};
    const Config config = files.open({.allow_other_sections = true});
    EXPECT_THAT(config.unchecked_sections(), ElementsAre("hero", "balls"));
    EXPECT_EQ(config.get<Sample>().mass, 2.0F);
}

TEST(Reading, AToolDoesNotTakeAMisspeltSectionForAGamesOwn) {
    for (const char* text : {"[camrea]\nmass = 2", "[cam]\nmass = 2", "[cameras]\nstifness = 2"}) {
        EXPECT_THAT(fault_in(text, {.allow_other_sections = true}), HasSubstr("did you mean \"camera\"?"));
    }
}

TEST(Reading, ABadAssignmentIsQuoted) {
    EXPECT_THAT(fault_in("", {.assignments = {"camera.mass"}}), HasSubstr("--set camera.mass: there is no value"));
    EXPECT_THAT(fault_in("", {.assignments = {"camera.mas=2"}}), HasSubstr("did you mean \"mass\"?"));
}

TEST(Layers, EachOverridesThoseBefore) {
    ConfigFiles files{"[camera]\nmass = 2"};
    EXPECT_EQ(files.open().source_of("camera.stiffness"), Config::Layer::defaults);
    EXPECT_EQ(files.open().source_of("camera.mass"), Config::Layer::file);
    write_file(files.user_file, "[camera]\nmass = 3");
    EXPECT_EQ(files.open().get<Sample>().mass, 3.0F);

    Config config = files.open({.assignments = {"camera.mass=9", "Camera.Mass = 4"}});
    EXPECT_EQ(config.get<Sample>().mass, 4.0F);
    config.pin({{"camera.mass", 6.0F}});
    config.set("camera.mass", 5.0F);
    EXPECT_EQ(config.get<Sample>().mass, 6.0F);
    config.pin({});
    EXPECT_EQ(config.get<Sample>().mass, 5.0F);
    config.revert();
    EXPECT_EQ(config.source_of("camera.mass"), Config::Layer::command_line);
}

TEST(Layers, TheRevisionGrowsOnlyWithAChange) {
    Config config{Schema::of<Sample>()};
    const unsigned first = config.revision();
    config.set("camera.mass", 1.0F);
    EXPECT_THAT(error_of([&] { config.set("camera.mass", 99.0F); }), HasSubstr("out of range"));
    EXPECT_EQ(config.revision(), first);
    config.set("camera.mass", 2.0F);
    EXPECT_GT(config.revision(), first);
}

TEST(Reading, AStructThatTheSchemaLacksIsAnError) {
    EXPECT_THAT(error_of([] { Config{Schema{}}.get<Sample>(); }), HasSubstr("GameDef::settings"));
}

} // namespace
} // namespace hooke::test
