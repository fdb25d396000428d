#include "render/gl/glsl.hpp"

#include <fmt/format.h>

#include <array>

// Names that a game's effect can see, but is not meant to use, begin with hk_.

namespace hooke {
namespace {

constexpr std::string_view shared_glsl = R"(
uniform vec4 hk_pass[4];
#define hk_eye hk_pass[0].xy
#define hk_axis hk_pass[0].zw
#define hk_origin hk_pass[1].xy
#define hk_exact (hk_pass[1].z > 0.0)
#define hk_time hk_pass[1].w
#define hk_to_clip hk_pass[2]
#define hk_texel hk_pass[3].xy
#define hk_mode int(hk_pass[3].z)

#if LIGHTING
flat PASSED vec4 hk_a;
flat PASSED vec4 hk_b;
#else
PASSED vec2 hk_uv;     // in texels if SHARP or EFFECT, and otherwise in fractions of the page
SHADED PASSED vec4 hk_tint;
#if FLASH
flat PASSED vec3 hk_flash;
#endif
#if SHARP
flat PASSED vec2 hk_sharpness; // the target's pixels to a texel, and at least 1
#endif
#if EFFECT
flat PASSED vec4 hk_frame; // its corner and size, in texels
PASSED vec2 hk_world;
#endif
#endif
)";

constexpr std::string_view vertex_glsl = R"(
vec2 turned(vec2 vector, vec2 axis) { return vector.x * axis + vector.y * vec2(-axis.y, axis.x); }
vec4 premultiplied(vec4 color) { return vec4(color.rgb * color.a, color.a); }
vec2 strip_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1); }

// How far to move a point to put it on a pixel. The threshold is off the half, where centred art often lies.
vec2 snap(vec2 pixel) { return floor(pixel + 0.51) - pixel; }

void place(vec2 pixel) {
    gl_Position = vec4(pixel * hk_to_clip.xy + hk_to_clip.zw, 0.0, 1.0);
#if EFFECT
    hk_world = hk_eye + turned(pixel - hk_origin, hk_axis * vec2(1.0, -1.0)) / dot(hk_axis, hk_axis);
#endif
}

#if !LIGHTING
void show(vec2 texel, vec4 frame, vec2 scale) {
#if SHARP
    hk_uv = texel;
    hk_sharpness = max(abs(scale) * length(hk_axis), 1.0);
#else
    hk_uv = texel * hk_texel;
#endif
#if EFFECT
    hk_frame = frame;
#endif
}
#endif
)";

constexpr std::string_view sprite_vertex_glsl = R"(
layout(location = 0) in vec3 pose;
layout(location = 1) in vec4 piece;
layout(location = 2) in vec2 offset;
layout(location = 3) in vec4 shape; // pivot and scale
layout(location = 4) in vec4 tint;
layout(location = 5) in vec4 flash;

// Exact at each quarter turn, which no GPU's sine and cosine are, and otherwise to within 0.000002.
vec2 direction(float degrees) {
    float halves = round(degrees / 180.0);
    float x = (degrees - 180.0 * halves) / 90.0;
    x = abs(degrees - 180.0 * halves) == 90.0 ? sign(x) : x;
    float xx = x * x;
    float sine = x * (1.0 + (1.0 - xx) * (0.5707904 + xx * (-0.0750964 + xx * 0.00432351)));
    float cosine = (1.0 - xx) * (1.0 + xx * (-0.23369868 + xx * (0.01995316 + xx * -0.00085817)));
    return vec2(cosine, sine) * (1.0 - 4.0 * fract(halves * 0.5));
}

void main() {
    vec2 heading = direction(pose.z);
    vec2 within = strip_corner() * piece.zw;
    vec2 position = pose.xy - hk_eye;
    vec2 pixel = hk_origin + turned(position + turned((offset + within - shape.xy) * shape.zw, heading), hk_axis);
    if (hk_exact && heading.x * heading.y == 0.0) {
        pixel += snap(hk_origin + turned(position - turned(shape.xy * shape.zw, heading), hk_axis));
    }
    place(pixel);
    show(piece.xy + within, piece, shape.zw);
    hk_tint = premultiplied(tint) * vec4(vec3(1.0 - flash.a), 1.0);
    hk_flash = flash.rgb * flash.a * tint.a;
}
)";

constexpr std::string_view tile_vertex_glsl = R"(
uniform highp usampler2D hk_cells;
uniform highp usampler2D hk_tiles;
uniform vec4 hk_range[4];

vec4 about_tile(int tile, int part) {
    int per_row = int(hk_range[2].w);
    return uintBitsToFloat(texelFetch(hk_tiles, ivec2(3 * (tile & (per_row - 1)) + part, tile >> int(hk_range[2].z)), 0));
}

void main() {
    int quad = gl_VertexID / 6;
    int vertex = gl_VertexID - 6 * quad;
    vec2 corner = vec2((0x32 >> vertex) & 1, (0x2C >> vertex) & 1);
    float row = floor((float(quad) + 0.5) / hk_range[2].x);
    vec2 steps = vec2(float(quad) - row * hk_range[2].x, row) * hk_range[0].zw;
    ivec2 slot = ivec2(hk_range[0].xy + steps) & (textureSize(hk_cells, 0) * ivec2(4, 1) - 1);
    uvec4 four = texelFetch(hk_cells, ivec2(slot.x >> 2, slot.y), 0);
    uvec2 two = (slot.x & 2) == 0 ? four.xy : four.zw;
    uint cell = (slot.x & 1) == 0 ? two.x : two.y;

    int tile = max(int(cell & 0x1FFFFFFFu) - 1, 0);
    bool swapped = (cell & 0x20000000u) != 0u;
    vec4 box = about_tile(tile, swapped ? 1 : 0);
    vec4 piece = about_tile(tile, 2);
    vec2 within = abs(corner - vec2(cell >> 31, (cell >> 30) & 1u));
    vec2 position = hk_range[1].xy + steps * hk_range[1].zw + (box.xy + corner * box.zw);
    vec2 origin = hk_exact ? hk_origin + snap(hk_origin) : hk_origin;
    place(cell == 0u ? vec2(0.0) : origin + turned(position, hk_axis));
    show(piece.xy + (swapped ? within.yx : within) * piece.zw, piece, (swapped ? box.wz : box.zw) / piece.zw);
    hk_tint = premultiplied(hk_range[3]);
}
)";

constexpr std::string_view mesh_vertex_glsl = R"(
layout(location = 0) in vec4 vertex; // position and texel
layout(location = 1) in vec4 color;

void main() {
    place(vertex.xy);
    show(vertex.zw, vec4(0.0, 0.0, 1.0 / hk_texel), vec2(0.0));
    hk_tint = premultiplied(color);
}
)";

constexpr std::string_view box_vertex_glsl = R"(
layout(location = 0) in vec4 box;
layout(location = 1) in vec4 a;
layout(location = 2) in vec4 b;

void main() {
    place(mix(box.xy, box.zw, strip_corner()));
    hk_a = a;
    hk_b = b;
}
)";

// The formulas are those of the W3C's "Compositing and Blending".
constexpr std::string_view backdrop_glsl = R"(
uniform sampler2D hk_backdrop;

vec3 hk_hard_light(vec3 under, vec3 over) {
    return mix(2.0 * under * over, 1.0 - 2.0 * (1.0 - under) * (1.0 - over), step(0.5, over));
}

vec3 hk_soft_light(vec3 under, vec3 over) {
    vec3 lifted = mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
    return under + (2.0 * over - 1.0) * mix(under * (1.0 - under), lifted - under, step(0.5, over));
}

vec3 hk_mixed(vec3 under, vec3 over) {
    switch (hk_mode) { // as in Blend
    case 2: return under * over;
    case 4: return hk_hard_light(over, under);
    case 5: return min(under, over);
    case 6: return max(under, over);
    case 7: return min(under / max(1.0 - over, 1.0e-6), 1.0);
    case 8: return 1.0 - min((1.0 - under) / max(over, 1.0e-6), 1.0);
    case 9: return hk_hard_light(under, over);
    case 10: return hk_soft_light(under, over);
    case 11: return abs(under - over);
    }
    return under + over - 2.0 * under * over;
}

vec4 hk_blended(vec4 over) {
    vec4 under = texelFetch(hk_backdrop, ivec2(gl_FragCoord.xy), 0);
    vec3 mixed = hk_mixed(under.rgb / max(under.a, 1.0e-6), over.rgb / max(over.a, 1.0e-6));
    return vec4(mix(over.rgb, mixed * over.a, under.a), over.a);
}
)";

constexpr std::string_view art_fragment_glsl = R"(
uniform sampler2D hk_page;

vec4 hk_sample(vec2 uv) {
#if SHARP
    vec2 seam = floor(uv + 0.5);
    uv = (seam + clamp((uv - seam) * hk_sharpness, -0.5, 0.5)) * hk_texel;
#endif
    return texture(hk_page, uv);
}

#if EFFECT
float time;
vec2 world;
vec2 image_size;
vec4 image(vec2 uv) { return hk_sample(hk_frame.xy + clamp(uv * image_size, vec2(0.5), image_size - 0.5)); }
vec4 effect(vec2 uv);
#endif

void main() {
#if EFFECT
    time = hk_time;
    world = hk_world;
    image_size = hk_frame.zw;
    vec4 color = effect((hk_uv - hk_frame.xy) / image_size);
#else
    vec4 color = hk_sample(hk_uv);
#endif
    hk_color = color * hk_tint;
#if FLASH
    hk_color.rgb += hk_flash * color.a;
#endif
#if BACKDROP
    hk_color = hk_blended(hk_color);
#endif
}
)";

// The share of a round light that an edge hides from a pixel. Edges that meet add up without a seam.
constexpr std::string_view shadow_fragment_glsl = R"(
float cross2(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

void main() {
    vec2 from = hk_a.xy - gl_FragCoord.xy;
    vec2 to = hk_a.zw - gl_FragCoord.xy;
    vec2 ray = hk_b.xy - gl_FragCoord.xy;
    float squared = max(dot(ray, ray), 1.0e-3);
    vec2 depths = vec2(dot(from, ray), dot(to, ray)) / squared; // of both ends: 0 at the pixel, and 1 at the light
    vec2 sides = vec2(cross2(from, ray), cross2(to, ray)) * inversesqrt(squared);
    vec2 kept = clamp(depths, 1.0e-4, 1.0);
    float run = depths.y - depths.x;
    sides += (kept - depths) * (abs(run) < 1.0e-7 ? 0.0 : (sides.y - sides.x) / run);
    vec2 covered = smoothstep(-hk_b.z, hk_b.z, sides / kept);
    bool between = max(depths.x, depths.y) > 1.0e-4 && min(depths.x, depths.y) < 1.0;
    hk_color = vec4(between && cross2(from, to) < 0.0 ? abs(covered.y - covered.x) : 0.0);
}
)";

constexpr std::string_view light_fragment_glsl = R"(
uniform sampler2D hk_page;

void main() {
    vec2 away = (gl_FragCoord.xy - hk_a.xy) / hk_b.w;
    float falloff = max(1.0 - dot(away, away), 0.0);
    float hidden = hk_b.w < 0.0 ? 0.0 : texelFetch(hk_page, ivec2(gl_FragCoord.xy + hk_a.zw), 0).r;
    hk_color = vec4(hk_b.rgb * (falloff * falloff * (1.0 - hidden)), 0.0);
}
)";

std::string glsl_heading(Variant variant, bool es, std::string_view passed) {
    const Geometry geometry = variant.geometry;
    return fmt::format(
        "#version {}\nprecision highp float;\nprecision highp int;\n#define PASSED {}\n#define SHADED {}\n"
        "#define LIGHTING {:d}\n#define FLASH {:d}\n#define SHARP {:d}\n#define BACKDROP {:d}\n"
        "#define EFFECT {:d}\n{}",
        es ? "300 es" : "330 core", passed, geometry == Geometry::mesh ? "smooth" : "flat",
        geometry == Geometry::shadows || geometry == Geometry::lights, geometry == Geometry::sprites,
        variant.sharp || variant.effect, variant.backdrop, variant.effect, shared_glsl);
}

} // namespace

std::string vertex_source(Variant variant, bool es) {
    constexpr std::array mains{sprite_vertex_glsl, tile_vertex_glsl, mesh_vertex_glsl, box_vertex_glsl,
                               box_vertex_glsl};
    return fmt::format("{}{}{}", glsl_heading(variant, es, "out"), vertex_glsl,
                       mains.at(static_cast<std::size_t>(variant.geometry)));
}

std::string fragment_source(Variant variant, bool es, std::string_view effect) {
    constexpr std::array mains{art_fragment_glsl, art_fragment_glsl, art_fragment_glsl, shadow_fragment_glsl,
                               light_fragment_glsl};
    // The macros go, so that an effect is free to use their names.
    return fmt::format("{}out vec4 hk_color;\n{}{}#undef PASSED\n#undef SHADED\n#undef LIGHTING\n#undef FLASH\n"
                       "#undef SHARP\n#undef BACKDROP\n#undef EFFECT\n#line 1\n{}\n",
                       glsl_heading(variant, es, "in"), variant.backdrop ? backdrop_glsl : "",
                       mains.at(static_cast<std::size_t>(variant.geometry)), effect);
}

} // namespace hooke
