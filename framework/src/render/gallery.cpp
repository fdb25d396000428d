#include "render/atlas.hpp"
#include "render/typeface.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>
#include <hooke/render/gallery.hpp>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

namespace fs = std::filesystem;

bool names_a_tileset(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".tsx" || extension == ".tsj" || extension == ".json" || extension == ".xml";
}

SpriteSheet sheet_of(const Tileset& tileset, std::vector<fs::path>& read) {
    for (const ImageFile& image : tileset.images) {
        read.push_back(image.path);
    }
    return SpriteSheet{tileset};
}

// The running game may ask at any time for what it could ask for before.
void require_no_loss(const SpriteSheet& before, const SpriteSheet& after, const fs::path& file) {
    constexpr std::string_view mend = "put it back, or start the game again";
    for (const auto& [clip, tile] : before.atlas().clips) {
        if (!after.atlas().clips.contains(clip)) {
            throw Error{"{}: the clip \"{}\" is gone, and the game may still play it; {}", file.string(), clip, mend};
        }
    }
    if (after.frame_count() < before.frame_count()) {
        throw Error{"{}: frame {} is gone, and the game may still show it; {}", file.string(), after.frame_count(),
                    mend};
    }
}

} // namespace

Sheet Gallery::sheet(const fs::path& file) {
    if (const auto found = sheets_.find(file); found != sheets_.end()) {
        return found->second;
    }
    const Sheet made = make([file](Files& read) {
        read.push_back(file);
        return names_a_tileset(file) ? sheet_of(load_tileset(file), read) : SpriteSheet{load_picture(file)};
    });
    return sheets_[file] = made;
}

Sheet Gallery::sheet(const Tileset& tileset) {
    return make([tileset](Files& read) { return sheet_of(tileset, read); });
}

Sheet Gallery::sheet(const ImageFile& image) {
    return make([image](Files& read) {
        read.push_back(image.path);
        return SpriteSheet{load_keyed(image)};
    });
}

Font Gallery::font(const fs::path& file, float size) {
    std::map<float, Font>& sizes = fonts_[file];
    if (const auto found = sizes.find(size); found != sizes.end() && found->first == size) { // NaN finds any
        return found->second;
    }
    return sizes.emplace(size, load_typeface(file, size)).first->second;
}

std::vector<fs::path> Gallery::files() const {
    Files all;
    for (const Exhibit& exhibit : exhibits_) {
        if (!exhibit.sheet.expired()) {
            all.insert(all.end(), exhibit.files.begin(), exhibit.files.end());
        }
    }
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

void Gallery::reload(const fs::path& file) {
    const auto is_it = [&](const fs::path& used) {
        std::error_code missing;
        return used == file || fs::equivalent(used, file, missing);
    };
    for (Exhibit& exhibit : exhibits_) {
        const std::shared_ptr<SpriteSheet> shown = exhibit.sheet.lock();
        if (shown && std::ranges::any_of(exhibit.files, is_it)) {
            Files read;
            SpriteSheet fresh = exhibit.recipe(read);
            require_no_loss(*shown, fresh, file);
            *shown = std::move(fresh);
            exhibit.files = std::move(read);
        }
    }
}

Sheet Gallery::make(Recipe recipe) {
    std::erase_if(exhibits_, [](const Exhibit& exhibit) { return exhibit.sheet.expired(); });
    Files read;
    auto made = std::make_shared<SpriteSheet>(recipe(read));
    exhibits_.push_back({made, std::move(recipe), std::move(read)});
    return made;
}

} // namespace hooke
