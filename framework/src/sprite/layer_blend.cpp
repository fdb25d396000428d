// The modes are those of the W3C's Compositing and Blending, in bytes, with three of Aseprite's own.

#include "sprite/layer_blend.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace hooke::aseprite {
namespace {

using Rgb = glm::dvec3; // 0 to 1

std::uint8_t as_byte(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }

// The colour whose red, green and blue are each `mix` of those of two others.
template <class Mix>
Color by_channel(Color under, Color over, int alpha, Mix mix) {
    return {as_byte(mix(under.r, over.r)), as_byte(mix(under.g, over.g)), as_byte(mix(under.b, over.b)),
            as_byte(alpha)};
}

int screened(int under, int over) { return under + over - scaled(under, over); }

int hard_lit(int base, int light) { return light < 128 ? scaled(base, 2 * light) : screened(base, 2 * light - 255); }

int soft_lit(int base, int light) {
    const double value = base / 255.0;
    const double push = 2.0 * light / 255.0 - 1.0;
    const double brightest = value <= 0.25 ? ((16.0 * value - 12.0) * value + 4.0) * value : std::sqrt(value);
    const double room = push <= 0.0 ? value * (1.0 - value) : brightest - value;
    return static_cast<int>(std::lround(255.0 * (value + push * room)));
}

int divided(int value, int divisor) {
    if (value == 0) {
        return 0;
    }
    return value >= divisor ? 255 : (255 * value + divisor / 2) / divisor;
}

int mixed_channel(LayerBlend mode, int under, int over) {
    switch (mode) {
    case LayerBlend::multiply: return scaled(under, over);
    case LayerBlend::screen: return screened(under, over);
    case LayerBlend::overlay: return hard_lit(over, under);
    case LayerBlend::darken: return std::min(under, over);
    case LayerBlend::lighten: return std::max(under, over);
    case LayerBlend::color_dodge: return divided(under, 255 - over);
    case LayerBlend::color_burn: return 255 - divided(255 - under, over);
    case LayerBlend::hard_light: return hard_lit(under, over);
    case LayerBlend::soft_light: return soft_lit(under, over);
    case LayerBlend::difference: return std::abs(under - over);
    case LayerBlend::exclusion: return under + over - 2 * scaled(under, over);
    case LayerBlend::addition: return under + over;
    case LayerBlend::subtract: return under - over;
    case LayerBlend::divide: return divided(under, over);
    default: return over;
    }
}

double least_of(Rgb color) { return std::min({color.x, color.y, color.z}); }
double most_of(Rgb color) { return std::max({color.x, color.y, color.z}); }
double luminosity_of(Rgb color) { return glm::dot(color, Rgb{0.3, 0.59, 0.11}); }

// The hue of one colour with the saturation of another.
Rgb saturated_like(Rgb color, Rgb model) {
    const double range = most_of(color) - least_of(color);
    return range > 0.0 ? (color - least_of(color)) * (most_of(model) - least_of(model)) / range : Rgb{};
}

// `color` with the luminosity of `model`, and as much of its saturation as then fits.
Rgb lit_like(Rgb color, Rgb model) {
    const double grey = luminosity_of(model);
    const Rgb tinge = color - luminosity_of(color);
    const double fit_above_black = grey + least_of(tinge) < 0.0 ? grey / -least_of(tinge) : 1.0;
    const double fit_below_white = grey + most_of(tinge) > 1.0 ? (1.0 - grey) / most_of(tinge) : 1.0;
    return grey + tinge * std::min(fit_above_black, fit_below_white);
}

// The source's alpha, with the colour that the mode makes of the two.
Color mixed(Color backdrop, Color source, LayerBlend mode) {
    if (mode < LayerBlend::hue || mode > LayerBlend::luminosity) {
        return by_channel(backdrop, source, source.a, [mode](int a, int b) { return mixed_channel(mode, a, b); });
    }
    const Rgb under = Rgb{backdrop.r, backdrop.g, backdrop.b} / 255.0;
    const Rgb over = Rgb{source.r, source.g, source.b} / 255.0;
    const Rgb hue = mode == LayerBlend::hue || mode == LayerBlend::color ? over : under;
    const Rgb saturation = mode == LayerBlend::saturation || mode == LayerBlend::color ? over : under;
    const Rgb luminosity = mode == LayerBlend::luminosity ? over : under;
    constexpr double slack = 1.0e-6; // so that a whole number is not cut down to the one below
    const glm::ivec3 made{lit_like(saturated_like(hue, saturation), luminosity) * 255.0 + slack};
    return {as_byte(made.x), as_byte(made.y), as_byte(made.z), source.a};
}

// Plain compositing, over a backdrop that is not clear.
Color laid_over(Color backdrop, Color source, int cover) {
    const int alpha = screened(backdrop.a, cover);
    return by_channel(backdrop, source, alpha, [&](int a, int b) { return a + (b - a) * cover / alpha; });
}

} // namespace

// Over a backdrop that is partly clear, Aseprite applies that share of a mode, and then a share of what is left.
Color blended(Color backdrop, Color source, LayerBlend mode, int opacity) {
    const int cover = scaled(source.a, opacity);
    if (cover == 0) {
        return backdrop;
    }
    if (backdrop.a == 0 || (cover == 255 && mode == LayerBlend::normal)) {
        return {source.r, source.g, source.b, as_byte(cover)};
    }
    Color shown = laid_over(backdrop, source, cover);
    if (mode != LayerBlend::normal) {
        const Color in_full = laid_over(backdrop, mixed(backdrop, source, mode), cover);
        for (const int share : {int{backdrop.a}, scaled(backdrop.a, cover)}) {
            shown = by_channel(shown, in_full, shown.a, [share](int a, int b) { return a + scaled(b - a, share); });
        }
    }
    return shown;
}

} // namespace hooke::aseprite
