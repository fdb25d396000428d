#include "svg.hpp"

#include <fmt/format.h>

namespace hooke {
namespace {

std::string as_xml_text(std::string_view words) {
    // Quoting spells out the control characters and broken UTF-8 that XML cannot hold.
    const std::string quoted = fmt::format("{:?}", words);
    std::string text;
    for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
        if (quoted[at] == '\\' && (quoted[at + 1] == '"' || quoted[at + 1] == '\\')) {
            text += quoted[++at];
        } else if (quoted[at] == '<' || quoted[at] == '>' || quoted[at] == '&') {
            text += fmt::format("&#{};", int{quoted[at]});
        } else {
            text += quoted[at];
        }
    }
    return text;
}

} // namespace

Svg::Svg(Vec2 size, std::string_view css)
    : markup_{fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                          R"(viewBox="0 0 {0:.0f} {1:.0f}"><style>{2}</style>)"
                          "\n",
                          size.x, size.y, css)} {}

void Svg::shape(const Outline& outline, std::string_view style) {
    markup_ += fmt::format(R"(<{} class="{}" points=")", outline.closed ? "polygon" : "polyline", style);
    for (const Vec2 point : outline.points) {
        markup_ += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    }
    markup_ += "\"/>\n";
}

void Svg::text(Vec2 position, std::string_view words, std::string_view style) {
    markup_ += fmt::format("<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", style, position.x, position.y,
                           as_xml_text(words));
}

} // namespace hooke
