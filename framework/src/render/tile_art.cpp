#include "render/tile_art.hpp"

#include <glm/vector_relational.hpp>

#include <algorithm>
#include <bit>

namespace hooke {
namespace {

constexpr int block_shift = 4;
constexpr int block_side = 1 << block_shift; // cells
constexpr int most_cells_across = 1024 - 32; // in view
constexpr float spare_room = 1.5F;           // times the view's diagonal

// The blocks, in powers of two, that hold this many cells wherever they start.
Int2 slots_for(Vec2 cells) {
    const auto along = [](float count) { return std::bit_ceil(static_cast<unsigned>(count) / block_side + 2); };
    return {along(cells.x), along(cells.y)};
}

} // namespace

bool TileArt::draw(const DrawContext& context, const Rect& area, const TileTable& table, Color tint) {
    const TileGrid& grid = layer_->cells;
    const Vec2 low = (area.min - layer_->reach.max - layer_->offset) / layer_->cell_size;
    const Vec2 high = (area.max - layer_->reach.min - layer_->offset) / layer_->cell_size;
    if (grid.empty()) {
        return true;
    }
    const Vec2 painted = Vec2{grid.last() - grid.first()} + 1.0F;
    const Vec2 span = glm::min(high - low + 1.0F, painted);
    if (std::max(span.x, span.y) > most_cells_across) {
        return false;
    }
    // Room is made before the layer comes into view, and with some to spare, so that scrolling and turning never
    // allocate.
    if (glm::any(glm::greaterThan(slots_for(span), slots_))) {
        const float spare = std::min(spare_room * glm::length(span), float{most_cells_across});
        make_room(slots_for(glm::min(Vec2{spare}, painted)));
    }
    if (!Rect{low, high}.overlaps({Vec2{grid.first() - 1}, Vec2{grid.last() + 1}})) {
        return true;
    }
    const Int2 from = glm::max(glm::floor(low) + 1.0F, Vec2{grid.first()});
    const Int2 to = glm::min(glm::floor(high), Vec2{grid.last()});

    const Page* page = nullptr;
    Int2 first = to + 1; // of the blocks that hold a tile
    Int2 last = from - 1;
    for (int y = from.y >> block_shift; y <= to.y >> block_shift; ++y) {
        for (int x = from.x >> block_shift; x <= to.x >> block_shift; ++x) {
            const Block& block = fetch({x, y}, table);
            if (block.mixed || (block.page && page && block.page != page)) {
                return false;
            }
            if (block.page) {
                page = block.page;
                first = glm::min(first, glm::max(Int2{x, y} * block_side, from));
                last = glm::max(last, glm::min(Int2{x + 1, y + 1} * block_side - 1, to));
            }
        }
    }
    if (const Int2 count = last - first + 1; page && count.x > 0 && count.y > 0) {
        const Int2 step{level_->paints_leftwards ? -1 : 1, level_->paints_upwards ? -1 : 1};
        const Int2 start = glm::mix(first, last, glm::lessThan(step, Int2{0}));
        const Vec2 cell_size = to_eighths(layer_->cell_size / level_->scale);
        const Vec2 corner = Vec2{start} * cell_size - context.pass().projection.eye;
        context.batcher()
            .gpu(count.x * count.y)
            .draw(context.pass(), {page, layer_->blend},
                  CellRange{cells_.get(), &table.page(), start, step, count, corner, cell_size, tint});
    }
    return true;
}

void TileArt::refresh(Int2 cell) {
    if (cells_) {
        slot_of(cell >> block_shift) = {};
    }
}

void TileArt::make_room(Int2 slots) {
    slots_ = glm::max(slots_, slots);
    cells_ = std::make_shared<Page>(Page::Kind::data, slots_ * block_side);
    blocks_.assign(static_cast<std::size_t>(slots_.x) * static_cast<std::size_t>(slots_.y), {});
}

TileArt::Block& TileArt::slot_of(Int2 block) {
    const Int2 slot = block & (slots_ - 1);
    return blocks_[static_cast<unsigned>(slot.y * slots_.x + slot.x)];
}

const TileArt::Block& TileArt::fetch(Int2 block, const TileTable& table) {
    Block& slot = slot_of(block);
    if (slot.position == block) {
        return slot;
    }
    slot = {.position = block};
    const Int2 first = block * block_side;
    const Int2 corner = (block & (slots_ - 1)) * block_side;
    for (int y = 0; y < block_side; ++y) {
        std::fill_n(cells_->edit(corner + Int2{0, y}), block_side, std::bit_cast<Color>(Cell{}));
    }
    layer_->cells.visit(first, first + (block_side - 1), [&](Int2 position, Cell cell) {
        *cells_->edit(position - first + corner) = std::bit_cast<Color>(cell);
        const Page* const page = table.page_of(cell.tile());
        slot.mixed = slot.mixed || page == nullptr || (slot.page != nullptr && slot.page != page);
        slot.page = page;
    });
    return slot;
}

} // namespace hooke
