#pragma once

#include <hooke/core/error.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke::aseprite {

/// A JSON value that knows its line. Members keep their order and may share a key, as a sheet's frames do.
struct SheetJson {
    std::string_view file;
    int line = 1;
    std::string key;              ///< Empty in an array.
    std::string text;             ///< Of a string.
    std::optional<double> number; ///< Of a number, of a string that spells one, or of a boolean.
    std::vector<SheetJson> children;

    /// Parses `bytes`. `file` must outlive the result. Throws `Error`, as do all the rest, with the file and line.
    static SheetJson parse(std::string_view bytes, std::string_view file);

    /// The member with this key, or null.
    const SheetJson* find(std::string_view name) const;
    /// The member with this key, which must be there.
    const SheetJson& operator[](std::string_view name) const;
    /// The children of a member; none if it is missing.
    const std::vector<SheetJson>& list(std::string_view name) const;
    /// A member that must be a whole number in this range.
    int whole(std::string_view name, int least, int most) const;

    [[noreturn]] void fail(std::string_view cause) const { throw Error{"{}:{}: {}", file, line, cause}; }
};

/// Whether `bytes` start as a JSON object with a member that only a sheet has.
bool looks_like_a_sheet(std::string_view bytes);

} // namespace hooke::aseprite
