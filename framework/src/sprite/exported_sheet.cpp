#include "sprite/exported_sheet.hpp"

#include "sprite/limits.hpp"
#include "sprite/sheet_json.hpp"

#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace hooke::aseprite {
namespace {

constexpr int longest = 65535; // a side, a duration or a count of repeats, as Aseprite stores them

Int2 corner_in(const SheetJson& box) { return {box.whole("x", -longest, longest), box.whole("y", -longest, longest)}; }
Int2 size_in(const SheetJson& box, int least = 0) {
    return {box.whole("w", least, longest), box.whole("h", least, longest)};
}

const std::vector<SheetJson>& limited_list(const SheetJson& owner, std::string_view name, std::size_t limit) {
    const std::vector<SheetJson>& list = owner.list(name);
    if (list.size() > limit) {
        owner[name].fail(fmt::format(R"("{}" passes the limit of {}; split it into several sheets)", name, limit));
    }
    return list;
}

// A frame's place in the image and on the canvas, which differ if it was trimmed.
struct Cutting {
    const SheetJson* entry = nullptr;
    Int2 from{};
    Int2 to{};
    Int2 size{};
    Int2 canvas{};
};

Cutting read_cutting(const SheetJson& entry) {
    if (const SheetJson* const rotated = entry.find("rotated"); rotated != nullptr && rotated->number == 1.0) {
        rotated->fail("this frame is rotated; export the sheet without rotation");
    }
    const SheetJson& packed = entry["frame"];
    const SheetJson& trimmed_to = entry["spriteSourceSize"];
    const Int2 size = glm::min(size_in(packed), size_in(trimmed_to));
    const Int2 inner_padding = (size_in(packed) - size) / 2;
    return {&entry, corner_in(packed) + inner_padding, corner_in(trimmed_to), size, size_in(entry["sourceSize"], 1)};
}

// A tool that sorts a hash puts "hero 10" before "hero 2". So keys that differ only in their last number go by that.
void order_by_number(std::vector<Cutting>& cuttings) {
    constexpr std::string_view digits = "0123456789";
    std::set<std::string> stems;
    std::map<double, Cutting> by_number;
    for (const Cutting& cutting : cuttings) {
        std::string key = cutting.entry->key;
        const std::size_t last = key.find_last_of(digits);
        if (last == std::string::npos) {
            return;
        }
        const std::size_t first = key.find_last_not_of(digits, last) + 1;
        by_number.emplace(parse_number(key.substr(first, last + 1 - first)).value_or(0.0), cutting);
        stems.insert(key.erase(first, last + 1 - first));
    }
    if (stems.size() == 1 && by_number.size() == cuttings.size()) {
        std::ranges::transform(by_number, cuttings.begin(), [](const auto& numbered) { return numbered.second; });
    }
}

std::vector<Cutting> read_cuttings(const SheetJson& root) {
    std::vector<Cutting> cuttings;
    std::uint64_t pixels = 0;
    for (const SheetJson& entry : limited_list(root, "frames", max_frames)) {
        pixels += area(cuttings.emplace_back(read_cutting(entry)).canvas);
        if (pixels > max_pixels) {
            entry.fail(fmt::format("it passes the limit of {} pixels in all its frames; split it up", max_pixels));
        }
    }
    if (cuttings.empty()) {
        root["frames"].fail("the sheet has no frames; export it again from Aseprite");
    }
    order_by_number(cuttings);
    return cuttings;
}

Picture cut_out(const Picture& image, const Cutting& cutting) {
    const Int2 end = cutting.from + cutting.size;
    if (std::min(cutting.from.x, cutting.from.y) < 0 || end.x > image.size().x || end.y > image.size().y) {
        cutting.entry->fail(fmt::format("this frame is not within the image of {} x {} pixels; export both again",
                                        image.size().x, image.size().y));
    }
    Picture canvas{cutting.canvas};
    const Int2 first = glm::max(cutting.to, 0);
    const Int2 last = glm::min(cutting.to + cutting.size, cutting.canvas);
    for (int y = first.y; y < last.y && first.x < last.x; ++y) {
        const Int2 start{first.x, y};
        std::copy_n(&image[start - cutting.to + cutting.from], last.x - first.x, &canvas[start]);
    }
    return canvas;
}

// Older releases wrote the image's whole path on the artist's machine. It lies beside the sheet then.
std::filesystem::path image_path(const SheetJson& meta, const std::filesystem::path& file) {
    std::string name = meta["image"].text;
    std::ranges::replace(name, '\\', '/');
    if (name.starts_with('/') || name.find(":/") == 1) {
        name.erase(0, name.rfind('/') + 1);
    }
    return (file.parent_path() / name).lexically_normal();
}

Picture read_image(const SheetJson& meta, const std::filesystem::path& file, const PictureLoader& load_image) {
    Picture image;
    try {
        image = load_image(file);
    } catch (const Error& error) {
        meta["image"].fail(error.what());
    }
    if (const SheetJson* const size = meta.find("size"); size != nullptr && size_in(*size) != image.size()) {
        size->fail(fmt::format("{} is {} x {} pixels, so it is not this sheet's image; export both again",
                               file.string(), image.size().x, image.size().y));
    }
    return image;
}

SpriteTag read_tag(const SheetJson& entry, int frame_count) {
    SpriteTag tag{.name = entry["name"].text, .first = entry.whole("from", 0, longest)};
    tag.last = entry.whole("to", tag.first, longest);
    if (tag.last >= frame_count) {
        entry.fail(fmt::format(R"(the tag "{:.80}" ends on frame {}, and the sheet has {}, counting from 0; )"
                               "export all the frames, empty ones too",
                               tag.name, tag.last, frame_count));
    }
    if (const SheetJson* const direction = entry.find("direction")) {
        const std::array<std::string, 4> known{"forward", "reverse", "pingpong", "pingpong_reverse"};
        if (std::ranges::count(known, direction->text) == 0) {
            const std::string typed = direction->text.substr(0, 80);
            direction->fail(fmt::format(R"(unknown direction "{}"; {})", typed, suggest(typed, known)));
        }
        tag.reverse = direction->text.ends_with("reverse");
        tag.ping_pong = direction->text.starts_with("pingpong");
    }
    tag.repeats = entry.find("repeat") ? entry.whole("repeat", 0, longest) : 0;
    return tag;
}

SpriteSlice read_slice(const SheetJson& entry) {
    SpriteSlice slice{.name = entry["name"].text};
    for (const SheetJson& key : limited_list(entry, "keys", max_frames)) {
        const Rect box = Rect::at(corner_in(key["bounds"]), size_in(key["bounds"]));
        slice.keys.push_back({key.whole("frame", 0, longest), box});
        if (const SheetJson* const pivot = key.find("pivot")) {
            slice.keys.back().pivot = box.min + Vec2{corner_in(*pivot)};
        }
    }
    std::ranges::stable_sort(slice.keys, {}, &SpriteSlice::Key::frame);
    return slice;
}

} // namespace

SpriteFile load_exported_sheet(const std::filesystem::path& file, const PictureLoader& load_image) {
    const std::string name = file.string();
    const SheetJson root = SheetJson::parse(read_file(file, max_json_bytes), name);
    const std::vector<Cutting> cuttings = read_cuttings(root);
    const SheetJson& meta = root["meta"];
    SpriteFile sprite{.files = {file, image_path(meta, file)}};
    for (const SheetJson& entry : limited_list(meta, "frameTags", max_tags)) {
        sprite.tags.push_back(read_tag(entry, static_cast<int>(cuttings.size())));
    }
    for (const SheetJson& entry : limited_list(meta, "slices", max_slices)) {
        sprite.slices.push_back(read_slice(entry));
    }
    const Picture image = read_image(meta, sprite.files.back(), load_image);
    for (const Cutting& cutting : cuttings) {
        sprite.frames.push_back({cut_out(image, cutting), cutting.entry->whole("duration", 1, longest)});
    }
    return sprite;
}

} // namespace hooke::aseprite
