#include "level/tiled/decode.hpp"

#include <hooke/core/text.hpp>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <span>

namespace hooke::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;
using Bytes = std::vector<unsigned char>;

constexpr std::string_view blanks = " \t\r\n";

Gids from_csv(const Node& holder, std::size_t count) {
    Gids gids;
    gids.reserve(count + 1);
    const std::string_view text = trimmed(holder.content());
    for (std::size_t start = 0; start < text.size() && gids.size() <= count;) {
        const std::size_t stop = std::min(text.find(',', start), text.size());
        std::string_view word = text.substr(start, stop - start);
        word = word.empty() || word.front() <= ' ' || word.back() <= ' ' ? trimmed(word) : word;
        const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), gids.emplace_back());
        if (fault != std::errc{} || end != word.data() + word.size()) {
            holder.fail(R"(cell {} of this layer is "{:.20}", which is no tile id)", gids.size(), word);
        }
        start = stop + 1;
    }
    return gids;
}

Bytes from_base64(const Node& holder) {
    constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (std::size_t value = 0; value < digits.size(); ++value) {
            table[static_cast<unsigned char>(digits[value])] = static_cast<int>(value);
        }
        return table;
    }();
    Bytes bytes;
    bytes.reserve(holder.content().size() * 3 / 4);
    unsigned pending = 0;
    unsigned pending_bits = 0;
    for (const char letter : holder.content()) {
        if (const int value = values[static_cast<unsigned char>(letter)]; value >= 0) {
            pending = pending << 6U | static_cast<unsigned>(value);
            pending_bits += 6;
        } else if (letter != '=' && blanks.find(letter) == std::string_view::npos) {
            holder.fail("this layer's data is not Base64; save the map again from Tiled");
        }
        if (pending_bits >= 8) {
            pending_bits -= 8;
            bytes.push_back(static_cast<unsigned char>(pending >> pending_bits));
        }
    }
    return bytes;
}

// Each of these fills `room` and returns how much of it: all if the data overflows, nothing if it is damaged.

std::optional<std::size_t> inflate_zlib(Bytes& packed, std::span<unsigned char> room) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = room.data(),
                    .avail_out = static_cast<uInt>(room.size())};
    const bool whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole || stream.avail_out == 0 ? std::optional{room.size() - stream.avail_out} : std::nullopt;
}

std::optional<std::size_t> inflate_zstd(const Bytes& packed, std::span<unsigned char> room) {
    const std::size_t result = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return room.size();
    }
    return ZSTD_isError(result) == 0 ? std::optional{result} : std::nullopt;
}

Gids from_binary(const Node& holder, std::string_view compression, std::size_t count) {
    holder.spend(holder.content().size());
    Bytes packed = from_base64(holder);
    Gids gids(count + 1);
    const std::span room{reinterpret_cast<unsigned char*>(gids.data()), gids.size() * sizeof gids[0]};
    std::optional<std::size_t> filled = std::min(packed.size(), room.size());
    if (compression.empty()) {
        std::copy_n(packed.begin(), *filled, room.begin());
    } else if (compression == "zlib" || compression == "gzip") {
        filled = inflate_zlib(packed, room);
    } else if (compression == "zstd") {
        filled = inflate_zstd(packed, room);
    } else {
        holder.fail(R"(unknown compression "{:.40}"; choose zlib, gzip, zstd or none)", compression);
    }
    if (!filled || *filled % sizeof gids[0] != 0) {
        holder.fail("this layer's data is damaged or cut off; save the map again from Tiled");
    }
    gids.resize(*filled / sizeof gids[0]);
    for (std::uint32_t& gid : gids) {
        const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(gid); // least first, on any machine
        gid =
            bytes[0] | std::uint32_t{bytes[1]} << 8U | std::uint32_t{bytes[2]} << 16U | std::uint32_t{bytes[3]} << 24U;
    }
    holder.state().budget.give_back(holder.content().size());
    return gids;
}

} // namespace

std::vector<std::uint32_t> decode_gids(const Node& data, const Node& holder, std::size_t count) {
    const std::string_view encoding = data.text("encoding");
    Gids gids;
    if (encoding.empty()) {
        std::ranges::transform(holder.children("tile"), std::back_inserter(gids), &Node::gid);
    } else if (encoding == "csv") {
        gids = from_csv(holder, count);
    } else if (encoding == "base64") {
        gids = from_binary(holder, data.text("compression"), count);
    } else {
        data.fail(R"(unknown encoding "{:.40}"; choose csv or base64)", encoding);
    }
    if (gids.size() != count) {
        holder.fail("this layer has room for {} cells, but its data holds {}; save the map again from Tiled", count,
                    gids.size() > count ? "more" : std::to_string(gids.size()));
    }
    return gids;
}

} // namespace hooke::tiled
