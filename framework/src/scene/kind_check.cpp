#include "scene/kind_check.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace hooke {
namespace {

// In lower case, without the number or letter that tells `enemy2` from `enemy3` and `door_a` from `door_b`.
std::string stem_of(std::string_view kind) {
    std::string stem = lower_case(kind.substr(0, kind.find_last_not_of("0123456789") + 1));
    if (stem.size() > 2 && stem[stem.size() - 2] == '_') {
        stem.pop_back();
    }
    return stem;
}

// One letter added, dropped, replaced, or swapped with its neighbour.
bool one_slip_apart(std::string_view a, std::string_view b) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1)) {
        a.remove_suffix(1);
    }
    return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

// A name that the game itself uses is no accident, so only the nearest of slips is taken for it.
bool is_slip(std::string_view typed, std::string_view name, bool name_is_used) {
    if (lower_case(typed) == lower_case(name)) {
        return true;
    }
    const bool rhymes = typed.size() <= 4 && typed.size() == name.size() && typed.substr(1) == name.substr(1);
    if (rhymes || stem_of(typed) == stem_of(name)) { // `bat` and `rat`
        return false;
    }
    return name_is_used ? one_slip_apart(lower_case(typed), lower_case(name)) : resembles(typed, name);
}

} // namespace

void KindCheck::learn(const WorldMap& world) {
    std::set<std::string_view> classes;
    for (const Layer& layer : world.rooms | std::views::transform(&Room::layers) | std::views::join) {
        classes.insert(layer.kind);
        for (const Object& object : layer.objects) {
            classes.insert(object.kind);
        }
    }
    for (const Tile& tile : world.rooms.front().tileset->tiles) {
        classes.insert(tile.kind);
        for (const Object& shape : tile.shapes) {
            classes.insert(shape.kind);
        }
    }
    for (const std::string_view kind : classes) {
        known_.push_back({std::string{kind}});
    }
}

void KindCheck::ask(std::string_view call, std::string_view kind) {
    if (!kind.empty() && !asked_.contains(kind)) {
        asked_.emplace(kind, Question{call});
    }
}

void KindCheck::review(const std::deque<std::string>& spawned) {
    for (; spawned_seen_ < spawned.size(); ++spawned_seen_) {
        known_.push_back({spawned[spawned_seen_], true});
    }
    for (auto& [kind, question] : asked_) {
        const std::size_t first = std::exchange(question.compared, known_.size());
        const auto news = std::span{known_}.subspan(first);
        question.settled = question.settled || std::ranges::find(news, kind, &Known::kind) != news.end();
        if (const Known* meant = question.settled ? nullptr : meant_by(kind, first)) {
            fmt::print(stderr, "{}: nothing is of the kind \"{}\"; did you mean \"{}\"?\n", question.call, kind,
                       meant->kind);
            question.settled = true;
        }
    }
}

const KindCheck::Known* KindCheck::meant_by(std::string_view kind, std::size_t first) const {
    for (const Known& known : std::span{known_}.subspan(first)) {
        if (!known.kind.empty() && is_slip(kind, known.kind, known.spawned || asked_.contains(known.kind))) {
            return &known;
        }
    }
    return nullptr;
}

std::string spelling_in(const WorldMap& world, std::string_view kind) {
    return world.rooms.front().ignores_case ? lower_case(kind) : std::string{kind};
}

void warn_if_only_painted(const WorldMap& world, std::string_view kind) {
    const std::string wanted = spelling_in(world, kind);
    const std::vector<Tile>& tiles = world.rooms.front().tileset->tiles;
    if (kind.empty() || std::ranges::count(tiles, wanted, &Tile::kind) == 0 ||
        std::ranges::any_of(world.rooms, [kind](const Room& room) { return !room.objects(kind).empty(); })) {
        return;
    }
    for (const Layer& layer : world.rooms | std::views::transform(&Room::layers) | std::views::join) {
        bool painted = false;
        layer.cells.visit(
            [&](Int2 /*position*/, Cell cell) { painted = painted || tiles[cell.tile()].kind == wanted; });
        if (painted) {
            fmt::print(stderr,
                       "spawn_each: no object is of the class \"{}\", though the layer \"{}\" has such tiles; place "
                       "them as objects, or use tiles_in and set_tile\n",
                       kind, layer.name);
            return;
        }
    }
}

} // namespace hooke
