#include "sprite/ase_file.hpp"

#include "sprite/limits.hpp"

#include <algorithm>
#include <utility>

namespace hooke::aseprite {
namespace {

constexpr std::string_view file_magic = "\xE0\xA5";
constexpr std::uint16_t frame_magic = 0xF1FA;
constexpr std::uint64_t work_of_a_cel = 1024; // pixels; so that the limit on work also bounds the number of cels

enum class Chunk : std::uint16_t {
    old_palette = 0x0004,
    six_bit_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    tags = 0x2018,
    palette = 0x2019,
    slice = 0x2022,
    tileset = 0x2023,
};

enum class LayerType : std::uint16_t { image, group, tilemap };
enum class CelType : std::uint16_t { raw, linked, compressed, tilemap };

bool has_flag(std::uint32_t flags, std::uint32_t flag) { return (flags & flag) != 0; }

// A frame or a chunk, whose first four bytes give its whole length.
ByteReader sized_part(ByteReader& in) {
    const std::uint32_t length = in.u32();
    if (length < 6) {
        in.damaged("a frame or a chunk has no length");
    }
    return in.part(length - 4);
}

void require_at_most(const ByteReader& in, std::uint64_t count, std::uint64_t limit, std::string_view things) {
    if (count > limit) {
        in.fail(fmt::format("it passes the limit of {} {}; split it into several files", limit, things));
    }
}

class Parser {
public:
    AseFile parse(ByteReader in) {
        read_header(in);
        file_.palettes.emplace_back().fill({0, 0, 0, 0});
        for (std::size_t index = 0; index < frame_count_; ++index) {
            in.enter_frame(index);
            read_frame(sized_part(in));
        }
        return std::move(file_);
    }

private:
    void read_header(ByteReader& whole) {
        if (whole.rest().size() < 6 || whole.rest().substr(4, 2) != file_magic) {
            whole.damaged(whole.rest().empty() ? "it is empty" : "it is no Aseprite file");
        }
        ByteReader in = whole.part(128);
        in.take(6);
        frame_count_ = in.u16();
        file_.size = {in.u16(), in.u16()};
        const int depth = in.u16();
        if (frame_count_ == 0 || area(file_.size) == 0 || (depth != 8 && depth != 16 && depth != 32)) {
            in.damaged(fmt::format("it has {} frames of {} x {} pixels of {} bits", frame_count_, file_.size.x,
                                   file_.size.y, depth));
        }
        require_at_most(in, frame_count_, max_frames, "frames");
        require_at_most(in, frame_count_ * area(file_.size), max_pixels, "pixels in all its frames");
        file_.mode = static_cast<ColorMode>(depth / 8);
        const std::uint32_t flags = in.u32();
        layers_have_opacity_ = has_flag(flags, 1);
        groups_are_apart_ = has_flag(flags, 2);
        default_milliseconds_ = std::max<int>(in.u16(), 1);
        in.take(8);
        file_.clear_index = in.u8();
    }

    void read_frame(ByteReader in) {
        if (in.u16() != frame_magic) {
            in.damaged("no frame starts here");
        }
        const std::uint32_t short_count = in.u16();
        const int milliseconds = in.u16();
        in.take(2);
        const std::uint32_t long_count = in.u32();
        file_.frames.push_back({milliseconds > 0 ? milliseconds : default_milliseconds_, file_.palettes.size() - 1});
        for (std::uint32_t left = long_count > 0 ? long_count : short_count; left > 0; --left) {
            read_chunk(sized_part(in));
        }
        spend(in, groups_apart_ * (area(file_.size) + work_of_a_cel));
    }

    void read_chunk(ByteReader in) {
        switch (static_cast<Chunk>(in.u16())) {
        case Chunk::old_palette: return read_old_palette(in, 255);
        case Chunk::six_bit_palette: return read_old_palette(in, 63);
        case Chunk::layer: return read_layer(in);
        case Chunk::cel: return read_cel(in);
        case Chunk::tags: return read_tags(in);
        case Chunk::palette: return read_palette(in);
        case Chunk::slice: return read_slice(in);
        case Chunk::tileset: return read_tileset(in);
        } // the rest, such as user data and colour profiles, do not change what is exported
    }

    // A palette holds from its frame on.
    Palette& own_palette() {
        const std::size_t frames = file_.frames.size();
        if (frames > 1 && file_.frames[frames - 2].palette == file_.frames.back().palette) {
            file_.palettes.push_back(file_.palettes.back());
            ++file_.frames.back().palette;
        }
        return file_.palettes.back();
    }

    void read_palette(ByteReader& in) {
        has_new_palette_ = true;
        Palette& palette = own_palette();
        in.u32();
        const std::uint32_t first = in.u32();
        const std::uint32_t last = in.u32();
        in.take(8);
        for (std::uint32_t index = first; index <= last && index < palette.size(); ++index) {
            const bool named = has_flag(in.u16(), 1);
            palette[index] = {in.u8(), in.u8(), in.u8(), in.u8()};
            if (named) {
                in.text();
            }
        }
    }

    void read_old_palette(ByteReader& in, int full) {
        if (has_new_palette_) { // then this repeats it, without alpha
            return;
        }
        Palette& palette = own_palette();
        const auto level = [&] { return static_cast<std::uint8_t>((in.u8() * 255 + full / 2) / full); };
        std::size_t index = 0;
        for (int packets = in.u16(); packets > 0; --packets) {
            index += in.u8();
            const std::size_t count = in.u8();
            const std::size_t end = index + (count == 0 ? palette.size() : count);
            if (end > palette.size()) {
                in.damaged("its palette has more than 256 colours");
            }
            for (; index < end; ++index) {
                palette[index] = {level(), level(), level()};
            }
        }
    }

    void read_layer(ByteReader& in) {
        require_at_most(in, file_.layers.size() + 1, max_layers, "layers");
        const std::uint32_t flags = in.u16();
        const auto type = static_cast<LayerType>(in.u16());
        const std::size_t depth = in.u16();
        in.take(4);
        const int blend = in.u16();
        const int opacity = in.u8();
        in.take(3);
        AseLayer layer{.name = in.text(),
                       .is_apart = type == LayerType::group && groups_are_apart_,
                       .visible = has_flag(flags, 1) && !has_flag(flags, 64), // a reference layer is never exported
                       .background = has_flag(flags, 8)};
        if (type > LayerType::tilemap || depth > open_groups_.size() || file_.frames.size() > 1) {
            in.damaged(fmt::format(R"(the layer "{:.80}" is of an unknown type, or out of place)", layer.name));
        }
        require_at_most(in, depth, max_nesting, "groups within each other");
        open_groups_.resize(depth);
        if (depth > 0) {
            const AseLayer& group = file_.layers[open_groups_.back()];
            layer.in_hidden_group = !group.visible;
            layer.visible = layer.visible && group.visible;
            layer.group = group.is_apart ? std::optional{open_groups_.back()} : std::nullopt;
        }
        if (layer.visible && !layer.background) {
            if (blend > static_cast<int>(LayerBlend::divide)) {
                in.fail(fmt::format(R"(the layer "{:.80}" has the unknown blend mode {}; choose another)", layer.name,
                                    blend));
            }
            layer.blend = static_cast<LayerBlend>(blend);
            layer.opacity = layers_have_opacity_ ? opacity : 255;
        }
        if (layer.visible && layer.is_apart) {
            ++groups_apart_;
            require_at_most(in, (depth + 1) * area(file_.size), max_pixels, "pixels in groups within each other");
        }
        if (type == LayerType::group) {
            open_groups_.push_back(file_.layers.size());
        } else if (type == LayerType::tilemap) {
            layer.tileset = in.u32();
        }
        file_.layers.push_back(std::move(layer));
    }

    void read_cel(ByteReader& in) {
        const std::size_t index = in.u16();
        if (index >= file_.layers.size()) {
            in.damaged(fmt::format("a cel is on layer {}, and there are {}", index + 1, file_.layers.size()));
        }
        const AseLayer& layer = file_.layers[index];
        if (!layer.visible) {
            return;
        }
        AseCel cel{.position = {in.i16(), in.i16()}, .opacity = in.u8()};
        const auto type = static_cast<CelType>(in.u16());
        cel.z_index = in.i16();
        in.take(5);
        if (type == CelType::linked) {
            const AseCel& original = linked_cel(in, index);
            cel.image = original.image;
            cel.tile_bits = original.tile_bits;
        } else if (type == CelType::tilemap && layer.tileset) {
            read_tilemap(in, cel);
        } else if (type <= CelType::compressed && !layer.tileset) {
            cel.image = {{in.u16(), in.u16()}, static_cast<std::size_t>(file_.mode), type == CelType::compressed, in};
        } else {
            in.damaged(fmt::format(R"(a cel's type does not suit its layer, "{:.80}")", layer.name));
        }
        require_at_most(in, area(cel.image.size), max_pixels, "pixels in a cel");
        if (layer.tileset) {
            require_tiles(in, layer);
        }
        spend(in, work_of_a_cel + cel.image.data.rest().size() + area(cel.image.size) +
                      (layer.tileset ? area(file_.size) : 0));
        file_.frames.back().cels.insert_or_assign(index, cel);
    }

    const AseCel& linked_cel(ByteReader& in, std::size_t layer) const {
        const std::size_t frame = in.u16();
        if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(layer)) {
            in.damaged(fmt::format(R"(a cel of the layer "{:.80}" is linked to frame {}, where there is none)",
                                   file_.layers[layer].name, frame + 1));
        }
        return file_.frames[frame].cels.at(layer);
    }

    static void read_tilemap(ByteReader& in, AseCel& cel) {
        const Int2 size{in.u16(), in.u16()};
        const std::size_t bits = in.u16();
        if (bits != 8 && bits != 16 && bits != 32) {
            in.damaged(fmt::format("a tilemap has {} bits for each tile", bits));
        }
        cel.tile_bits = {in.u32(), in.u32(), in.u32(), in.u32()};
        in.take(10);
        cel.image = {size, bits / 8, true, in};
    }

    void require_tiles(const ByteReader& in, const AseLayer& layer) const {
        const auto found = file_.tilesets.find(*layer.tileset);
        if (found == file_.tilesets.end()) {
            in.damaged(fmt::format(R"(the layer "{:.80}" has no tileset)", layer.name));
        }
        if (!found->second.image) {
            in.fail(fmt::format(R"(the layer "{:.80}" has its tiles in another file; convert it to a plain layer)",
                                layer.name));
        }
    }

    void read_tileset(ByteReader& in) {
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        AseTileset tileset{.count = in.u32(), .first_is_empty = has_flag(flags, 4)};
        tileset.tile_size = {in.u16(), in.u16()};
        in.take(16);
        in.text();
        if (area(tileset.tile_size) == 0) {
            in.damaged("a tileset's tiles have no size");
        }
        const std::uint64_t pixels = area(tileset.tile_size) * tileset.count;
        tile_pixels_ += std::min(pixels, max_pixels + 1);
        require_at_most(in, tile_pixels_, max_pixels, "pixels in all its tilesets");
        require_at_most(in, file_.tilesets.size() + 1, max_layers, "tilesets");
        in.take(has_flag(flags, 1) ? 8 : 0); // a link to another file
        if (has_flag(flags, 2)) {
            const Int2 size = tileset.tile_size * Int2{1, tileset.count};
            tileset.image = {size, static_cast<std::size_t>(file_.mode), true, in.part(in.u32())};
        }
        file_.tilesets.emplace(id, tileset);
    }

    void read_tags(ByteReader& in) {
        const std::size_t count = in.u16();
        require_at_most(in, file_.tags.size() + count, max_tags, "tags");
        in.take(8);
        for (std::size_t index = 0; index < count; ++index) {
            SpriteTag tag{.first = in.u16(), .last = in.u16()};
            const int direction = in.u8();
            tag.repeats = in.u16();
            in.take(10);
            tag.name = in.text();
            if (tag.first > tag.last || direction > 3) {
                in.damaged(fmt::format(R"(the tag "{:.80}" ends before it starts, or has no direction)", tag.name));
            }
            tag.reverse = direction % 2 == 1;
            tag.ping_pong = direction >= 2;
            tag.last = std::min(tag.last, static_cast<int>(frame_count_) - 1); // a tag can outlast its frames
            tag.first = std::min(tag.first, tag.last);
            file_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(ByteReader& in) {
        require_at_most(in, file_.slices.size() + 1, max_slices, "slices");
        const std::uint32_t count = in.u32();
        require_at_most(in, count, max_frames, "keys in a slice");
        const std::uint32_t flags = in.u32();
        in.u32();
        SpriteSlice& slice = file_.slices.emplace_back(SpriteSlice{.name = in.text()});
        for (std::uint32_t index = 0; index < count; ++index) {
            const int frame = in.i32();
            const Vec2 corner{in.i32(), in.i32()};
            SpriteSlice::Key key{frame, Rect::at(corner, Vec2{in.i32(), in.i32()})};
            in.take(has_flag(flags, 1) ? 16 : 0); // the middle of a nine-patch
            if (has_flag(flags, 2)) {
                key.pivot = corner + Vec2{in.i32(), in.i32()};
            }
            slice.keys.push_back(key);
        }
        std::ranges::stable_sort(slice.keys, {}, &SpriteSlice::Key::frame);
    }

    void spend(const ByteReader& in, std::uint64_t pixels) {
        work_ += pixels;
        require_at_most(in, work_, max_work, "pixels to paint in all its cels");
    }

    AseFile file_;
    std::size_t frame_count_ = 0;
    int default_milliseconds_ = 0;
    bool layers_have_opacity_ = false;
    bool groups_are_apart_ = false;
    bool has_new_palette_ = false;
    std::vector<std::size_t> open_groups_;
    std::uint64_t groups_apart_ = 0;
    std::uint64_t tile_pixels_ = 0;
    std::uint64_t work_ = 0;
};

} // namespace

AseFile parse_file(ByteReader file) { return Parser{}.parse(file); }

} // namespace hooke::aseprite
