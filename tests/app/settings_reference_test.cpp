#include "app/api/settings.hpp"

#include <hooke/core/file.hpp>
#include <hooke/input/bindings.hpp>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <cstdlib>

namespace hooke::test {
namespace {

std::string values_allowed_by(const Setting& setting) {
    switch (setting.kind) {
    case Setting::Kind::toggle: return "`true`, `false`";
    case Setting::Kind::choice: return fmt::format("`{}`", fmt::join(setting.words, "`, `"));
    case Setting::Kind::text: return "text";
    default: break;
    }
    const auto [min, max, unit] = setting.range;
    return fmt::format("{} to {}{}{}{}{}", min, max, unit.empty() ? "" : " ", unit,
                       setting.kind == Setting::Kind::whole_number ? ", whole" : "",
                       setting.words.empty() ? "" : fmt::format(", or `{}`", setting.words.front()));
}

// A table for each section. Bindings depend on the game, and have a page of their own.
std::string tables_of(const Schema& schema) {
    std::vector<std::string_view> done{"keys", "pad"};
    std::string text;
    for (const Setting& first : schema.settings()) {
        if (std::ranges::count(done, first.section()) > 0) {
            continue;
        }
        done.push_back(first.section());
        text += fmt::format("\n## [{}]\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n", first.section());
        for (const Setting& setting : schema.settings()) {
            if (setting.section() == first.section()) {
                text += fmt::format("| `{}` | `{}` | {} | {} |\n", setting.key(),
                                    to_text(schema.defaults().find(setting.name)->second), values_allowed_by(setting),
                                    setting.help);
            }
        }
    }
    return text;
}

TEST(SettingsReference, MatchesTheDeclarations) {
    Schema schema = framework_schema();
    schema.add(Bindings{});
    const std::filesystem::path file = HOOKE_SOURCE_DIR "/docs/settings.md";
    const std::string page = read_file(file);
    const std::string wanted = page.substr(0, page.find("\n## ")) + tables_of(schema);
    if (std::getenv("HOOKE_UPDATE_DOCS")) {
        write_file(file, wanted);
    }
    EXPECT_EQ(read_file(file), wanted) << "To bring the page up to date: HOOKE_UPDATE_DOCS=1 ./run test";
}

} // namespace
} // namespace hooke::test
