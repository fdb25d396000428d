#include "render/draw_order.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace hooke {
namespace {

// How many entries may be out of order, or erased, before all are settled.
std::size_t tolerated_disorder(std::size_t items) { return items / 4 + 16; }

} // namespace

bool DrawOrder::Entry::operator<(const Entry& other) const {
    return std::tie(depth.layer, depth.order, age) < std::tie(other.depth.layer, other.depth.order, other.age);
}

void DrawOrder::add(std::uint32_t item, Depth depth) {
    if (item >= places_.size()) {
        places_.resize(std::bit_ceil(std::size_t{item} + 1));
        const std::size_t disorder = tolerated_disorder(places_.size()) + 1;
        entries_.reserve(places_.size() + disorder);
        latecomers_.reserve(disorder);
        marks_.resize((places_.size() + disorder) / 64 + 1);
    }
    append({depth, added_++, item});
}

void DrawOrder::change(std::uint32_t item, Depth depth) {
    Entry& entry = entries_[places_[item]];
    if (places_[item] >= settled_) {
        entry.depth = depth;
    } else if (entry.depth != depth) {
        const Entry changed{depth, entry.age, item};
        erase(item);
        append(changed);
    }
}

void DrawOrder::erase(std::uint32_t item) {
    entries_[places_[item]].item = erased;
    ++erased_count_;
}

void DrawOrder::list(std::vector<std::uint32_t>& items) {
    if (settled_ < entries_.size() || erased_count_ > 0) {
        settle();
    }
    items.resize(entries_.size());
    std::ranges::transform(entries_, items.begin(), &Entry::item);
}

void DrawOrder::sort(std::vector<std::uint32_t>& items) {
    latecomers_.clear();
    for (const std::uint32_t item : items) {
        if (const std::uint32_t place = places_[item]; place < settled_) {
            marks_[place / 64] |= std::uint64_t{1} << (place % 64);
            __builtin_prefetch(&entries_[place]); // for the walk below, which would wait for each in turn
        } else {
            latecomers_.push_back(entries_[place]);
        }
    }
    std::sort(latecomers_.begin(), latecomers_.end());

    auto out = items.begin();
    auto late = latecomers_.cbegin();
    for (std::size_t word = 0; word * 64 < settled_; ++word) {
        for (std::uint64_t& bits = marks_[word]; bits != 0; bits &= bits - 1) {
            const Entry& entry = entries_[word * 64 + static_cast<std::size_t>(std::countr_zero(bits))];
            for (; late != latecomers_.cend() && *late < entry; ++late) {
                *out++ = late->item;
            }
            *out++ = entry.item;
        }
    }
    std::ranges::transform(late, latecomers_.cend(), out, &Entry::item);
}

void DrawOrder::append(const Entry& entry) {
    if (entries_.size() - settled_ + erased_count_ >= tolerated_disorder(places_.size())) {
        settle();
    }
    if (settled_ == entries_.size() && (entries_.empty() || entries_.back() < entry)) {
        ++settled_;
    }
    places_[entry.item] = static_cast<std::uint32_t>(entries_.size());
    entries_.push_back(entry);
}

void DrawOrder::settle() {
    latecomers_.assign(entries_.begin() + static_cast<std::ptrdiff_t>(settled_), entries_.end());
    std::sort(latecomers_.begin(), latecomers_.end());
    // Merges from the back, because std::inplace_merge allocates.
    for (auto out = entries_.rbegin(); !latecomers_.empty(); ++out) {
        if (settled_ > 0 && latecomers_.back() < entries_[settled_ - 1]) {
            *out = entries_[--settled_];
        } else {
            *out = latecomers_.back();
            latecomers_.pop_back();
        }
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.item == erased; });
    for (std::uint32_t place = 0; place < entries_.size(); ++place) {
        places_[entries_[place].item] = place;
    }
    settled_ = entries_.size();
    erased_count_ = 0;
}

} // namespace hooke
