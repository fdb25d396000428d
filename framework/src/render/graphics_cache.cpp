#include "render/api/graphics_cache.hpp"

#include "render/atlas.hpp"
#include "render/shader_state.hpp"
#include "render/typeface.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>
#include <hooke/render/picture.hpp>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

namespace fs = std::filesystem;

bool names_a_tileset(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".tsx" || extension == ".tsj" || extension == ".json" || extension == ".xml";
}

SpriteSheet sheet_of(const Tileset& tileset, Packer& packer, std::vector<fs::path>& read) {
    for (const ImageFile& image : tileset.images) {
        read.push_back(image.path);
    }
    return SpriteSheet{load_atlas(tileset, packer)};
}

// The running game may ask at any time for what it could ask for before. An animator drops frames all the time, though.
void require_no_loss(const SpriteSheet& before, const SpriteSheet& after, const fs::path& file) {
    constexpr std::string_view mend = "put it back, or start the game again";
    for (const auto& [clip, tile] : before.atlas().clips) {
        if (!after.atlas().clips.contains(clip)) {
            throw Error{"{}: the clip \"{}\" is gone, and the game may still play it; {}", file.string(), clip, mend};
        }
    }
    for (const SpriteSlice& slice : before.atlas().slices) {
        if (std::ranges::count(after.atlas().slices, slice.name, &SpriteSlice::name) == 0) {
            throw Error{"{}: the slice \"{}\" is gone, and the game may still ask for it; {}", file.string(),
                        slice.name, mend};
        }
    }
    if (after.frame_count() < before.frame_count() && !is_sprite_file(file)) {
        throw Error{"{}: frame {} is gone, and the game may still show it; {}", file.string(), after.frame_count(),
                    mend};
    }
}

} // namespace

GraphicsCache::GraphicsCache() : packer_{std::make_shared<Packer>()} {}

Sheet GraphicsCache::sheet(const fs::path& file) {
    if (const auto found = sheets_.find(file); found != sheets_.end()) {
        return found->second;
    }
    const auto load = [file](Packer& packer, Files& read, const Atlas* before) {
        if (is_sprite_file(file)) {
            const SpriteFile sprite = load_sprite_file(file, load_picture);
            read = sprite.files;
            return SpriteSheet{load_atlas(sprite, packer, before)};
        }
        read.push_back(file);
        return names_a_tileset(file) ? sheet_of(load_tileset(file), packer, read)
                                     : SpriteSheet{load_atlas(ImageFile{file}, packer)};
    };
    const Sheet made = make(load, *packer_);
    return sheets_[file] = made;
}

Sheet GraphicsCache::sheet(const Tileset& tileset) {
    Packer own = packer_->apart();
    return make(
        [tileset](Packer& packer, Files& read, const Atlas* /*before*/) { return sheet_of(tileset, packer, read); },
        own);
}

Sheet GraphicsCache::sheet(const ImageFile& image) {
    const auto load = [image](Packer& packer, Files& read, const Atlas* /*before*/) {
        read.push_back(image.path);
        return SpriteSheet{load_atlas(image, packer)};
    };
    Packer own = packer_->apart();
    return make(load, own);
}

Font GraphicsCache::font(const fs::path& file, float size) {
    std::map<float, Font>& sizes = fonts_[file];
    if (const auto found = sizes.find(size); found != sizes.end() && found->first == size) { // NaN finds any
        return found->second;
    }
    return sizes.emplace(size, load_typeface(file, size)).first->second;
}

Shader GraphicsCache::shader(const fs::path& file) {
    if (const auto found = shaders_.find(file); found != shaders_.end()) {
        return found->second;
    }
    const auto source = std::make_shared<ShaderFile>(ShaderFile{file, on_bad_shader_});
    source->read();
    return shaders_[file] = Shader{std::make_shared<ShaderState>(ShaderState{source})};
}

std::vector<fs::path> GraphicsCache::files() const {
    Files all;
    for (const auto& [file, shader] : shaders_) {
        all.push_back(file);
    }
    for (const Entry& entry : entries_) {
        if (!entry.sheet.expired()) {
            all.insert(all.end(), entry.files.begin(), entry.files.end());
        }
    }
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

void GraphicsCache::reload(const fs::path& file) {
    const auto is_it = [&](const fs::path& used) {
        std::error_code missing;
        return used == file || fs::equivalent(used, file, missing);
    };
    for (Entry& entry : entries_) {
        const std::shared_ptr<SpriteSheet> shown = entry.sheet.lock();
        if (shown && std::ranges::any_of(entry.files, is_it)) {
            Files read;
            Packer own = packer_->apart(); // so that each reload frees what the last one took
            SpriteSheet fresh = entry.load(own, read, &shown->atlas());
            require_no_loss(*shown, fresh, file);
            if (only_pixels_ && !fresh.atlas().plays_like(shown->atlas())) {
                throw Error{"{}: sizes, clips and slices are not reloaded while a replay is recorded or played",
                            file.string()};
            }
            *shown = std::move(fresh);
            entry.files = std::move(read);
        }
    }
    for (const auto& [path, shader] : shaders_) {
        if (is_it(path)) {
            shader.state()->file->read();
        }
    }
}

Sheet GraphicsCache::make(Loader load, Packer& packer) {
    std::erase_if(entries_, [](const Entry& entry) { return entry.sheet.expired(); });
    Files read;
    auto made = std::make_shared<SpriteSheet>(load(packer, read, nullptr));
    entries_.push_back({made, std::move(load), std::move(read)});
    return made;
}

} // namespace hooke
