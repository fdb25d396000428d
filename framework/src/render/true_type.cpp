#include "render/surface.hpp"
#include "render/typeface.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <SDL_ttf.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>

namespace hooke {
namespace {

constexpr float largest_em = 512.0F; // pixels, also of the glyphs that are cached
constexpr int measuring_em = 1024;   // SDL_ttf measures in whole pixels, so measure large
constexpr float densest_glyphs = 8.0F;

class FreeType {
public:
    FreeType() {
        if (TTF_Init() != 0) {
            throw Error{"cannot read fonts: {}", TTF_GetError()};
        }
    }
    FreeType(const FreeType&) = delete;
    FreeType& operator=(const FreeType&) = delete;
    ~FreeType() { TTF_Quit(); }
};

// Glyphs are drawn when first asked for, at each whole density, so text is sharp at any window size and zoom.
class TrueType final : public Typeface {
public:
    TrueType(const std::filesystem::path& file, float size)
        : file_{file}, bytes_{read_file(file)}, size_{size}, ruler_{open(measuring_em)} {}

    bool has(char32_t character) const override { return TTF_GlyphIsProvided32(ruler_.get(), character) != 0; }
    float baseline() const override { return std::round(measured(TTF_FontAscent(ruler_.get()))); }
    float line_height() const override { return std::ceil(measured(TTF_FontLineSkip(ruler_.get()))); }

    float advance(char32_t character, char32_t next) const override {
        const auto [known, is_new] = advances_.try_emplace(character);
        if (is_new) {
            TTF_GlyphMetrics32(ruler_.get(), character, nullptr, nullptr, nullptr, nullptr, &known->second);
        }
        return measured(known->second +
                        (next == 0 ? 0 : TTF_GetFontKerningSizeGlyphs32(ruler_.get(), character, next)));
    }

    Glyph glyph(char32_t character, float density) const override {
        const float whole = std::ceil(std::fmin(density, densest_glyphs) - 0.01F);
        const int em = static_cast<int>(std::round(std::clamp(size_ * whole, size_, largest_em)));
        const auto found = glyphs_.find({em, character});
        return found != glyphs_.end() ? found->second : glyphs_[{em, character}] = drawn(character, em);
    }

private:
    using Face = Owned<TTF_Font, TTF_CloseFont>;

    Face open(int em) const {
        Face face{TTF_OpenFontRW(SDL_RWFromConstMem(bytes_.data(), static_cast<int>(bytes_.size())), 1, em)};
        if (!face) {
            throw Error{"{}: it is damaged, or no TrueType or OpenType font ({})", file_.string(), TTF_GetError()};
        }
        TTF_SetFontHinting(face.get(), TTF_HINTING_LIGHT); // keeps the widths the same at every density
        return face;
    }

    float measured(int length) const { return static_cast<float>(length) * size_ / measuring_em; }

    Glyph drawn(char32_t character, int em) const {
        Face& face = faces_[em];
        if (!face) {
            face = open(em);
        }
        const Surface surface{TTF_RenderGlyph32_Blended(face.get(), character, {255, 255, 255, 255})};
        int left = 0;
        int right = 0;
        int top = 0;
        TTF_GlyphMetrics32(face.get(), character, &left, &right, nullptr, &top, nullptr);
        if (!surface || left == right) {
            return {};
        }
        const Picture picture = pixels_of(*surface);
        const SubImage image{.from = &picture, .corner = {-1, -1}, .size = picture.size() + 2}; // for soft edges
        const Frame& frame = packed_.emplace_back(packer_.pack({&image, 1}, file_.string())).frames.front();
        const float unit = size_ / static_cast<float>(em);
        const Int2 pen{std::max(-left, 0) + 1, std::max(top, TTF_FontAscent(face.get())) + 1}; // on the baseline
        return {frame, Vec2{0.0F, baseline()} - Vec2{pen} * unit, unit};
    }

    FreeType library_;
    std::filesystem::path file_;
    std::string bytes_;
    float size_;
    Face ruler_;

    mutable std::unordered_map<char32_t, int> advances_;
    mutable std::map<int, Face> faces_;                        // by em
    mutable std::map<std::pair<int, char32_t>, Glyph> glyphs_; // by em and character
    mutable Packer packer_{true};
    mutable std::vector<Packed> packed_;
};

} // namespace

Font load_typeface(const std::filesystem::path& file, float size) {
    if (std::isnan(size) || size < 1.0F || size > largest_em) {
        throw Error{"{}: a font cannot have a size of {}; give 1 to {} pixels", file.string(), size, largest_em};
    }
    return std::make_shared<TrueType>(file, size);
}

} // namespace hooke
