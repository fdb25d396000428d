#pragma once

#include "level/tiled/document.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke::tiled {

/// An element of a `Document`, whose attributes are checked as they are read. An absent one has no attributes.
class Node {
public:
    Node(const Document& document, pugi::xml_node element) : document_{&document}, element_{element} {}

    /// Whether it is there.
    explicit operator bool() const { return !element_.empty(); }
    /// Its tag.
    std::string_view name() const { return element_.name(); }
    std::string_view content() const { return element_.text().get(); }
    Source source() const { return document_->source(element_); }
    ReadState& state() const { return document_->state(); }
    /// The same text for two elements only if they say the same.
    std::string markup() const;

    /// The first child of this name.
    Node child(const char* name) const { return {*document_, element_.child(name)}; }
    /// The children of this name, or all.
    std::vector<Node> children(std::string_view name = {}) const;

    bool has(const char* attribute) const { return !element_.attribute(attribute).empty(); }
    std::string_view text(const char* attribute, std::string_view fallback = {}) const;
    /// A number within `world_limit`.
    float number(const char* attribute, float fallback = 0.0F) const;
    /// Two numbers.
    Vec2 pair(const char* x, const char* y, Vec2 fallback = {}) const;
    /// A whole number from `least` to `most`. Without a fallback it must be there.
    int whole(const char* attribute, int least, int most, std::optional<int> fallback = {}) const;
    /// A tile id with its flips; 0 if there is none.
    std::uint32_t gid() const;
    bool flag(const char* attribute, bool fallback = false) const;
    std::optional<Color> color(const char* attribute) const;
    /// The file that an attribute names, relative to this one.
    std::filesystem::path file(const char* attribute) const;
    /// The class of an object or a tile.
    std::string_view kind(std::string_view fallback = {}) const { return text("class", text("type", fallback)); }
    /// Its custom properties, with the defaults of those whose values are of a class.
    Properties properties() const;

    /// Pays for memory that is about to be taken. Throws `Error` if the level's budget is spent.
    void spend(std::size_t bytes) const { document_->spend(bytes, element_); }

    /// Throws `Error`, beginning with the file and line.
    template <class... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
        throw Error{"{}: {}", source().text(), fmt::format(cause, std::forward<Args>(args)...)};
    }

private:
    double checked(const char* attribute, double least, double most, bool whole) const;

    const Document* document_;
    pugi::xml_node element_;
};

} // namespace hooke::tiled
