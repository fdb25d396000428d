#include "level/json.hpp"

#include <hooke/core/error.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

namespace hooke::tiled {
namespace {

/// Receives the parser's events. Building no JSON tree keeps a layer of a million numbers as small as its text.
class TreeBuilder {
public:
    TreeBuilder(const Document& document, pugi::xml_node tree) : document_{&document}, element_{tree} {}

    void parse(std::string_view bytes) {
        bytes_ = bytes;
        nlohmann::json::sax_parse(Cursor{bytes.data(), this}, Cursor{bytes.data() + bytes.size(), this}, this);
    }

    static bool null() { return true; }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
    bool boolean(bool value) { return string(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return string(fmt::format_int{value}.c_str()); }
    bool number_unsigned(std::uint64_t value) { return string(fmt::format_int{value}.c_str()); }
    bool number_float(double value, const std::string& /*in_locale*/) { return string(fmt::to_string(value)); }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool start_array(std::size_t /*size*/) { return open(); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool string(std::string_view value) {
        since_value_ = 0;
        if (key_) {
            document_->spend(attribute_bytes + key_->size() + value.size() + 2 * text_overhead, element_);
            element_.append_attribute(key_->c_str()).set_value(value.data(), value.size());
            key_.reset();
        } else {
            document_->spend(2 * (value.size() + 1) + text_overhead, element_);
            list_.append(list_.empty() ? 0 : 1, ',').append(value);
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& fault) {
        line_ = 1 + static_cast<int>(std::ranges::count(bytes_.substr(0, position - 1), '\n')); // it has read ahead
        if (position > bytes_.size()) {
            fail("broken JSON; the file seems to be cut off");
        }
        std::string_view cause = fault.what();
        cause.remove_prefix(cause.find(cause.find(" - ") == std::string_view::npos ? "] " : "- ") + 2);
        fail(fmt::format("broken JSON ({:.120}); mend it, or save it again from Tiled", cause));
    }

private:
    /// Shows the builder each byte that the parser reads, since events carry no position.
    struct Cursor {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;

        const char* next;
        TreeBuilder* builder;

        const char& operator*() const { return *next; }
        Cursor& operator++() {
            builder->pass(*next++);
            return *this;
        }
        bool operator==(const Cursor&) const = default;
    };

    static constexpr std::size_t max_value_megabytes = 16;
    static constexpr std::size_t text_overhead = 8;
    static constexpr int max_json_depth = 3 * max_depth;

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{"{}: {}", Source{document_->source({}).file, line_}.text(), cause};
    }

    void pass(char letter) {
        line_ += letter == '\n' ? 1 : 0;
        // For an error, the parser copies all since the last value several times, with control codes spelled out.
        since_value_ += static_cast<unsigned char>(letter) < ' ' ? sizeof "<U+000A>" : 1;
        if (since_value_ > max_value_megabytes << 20U) {
            fail(fmt::format("one value passes the limit of {} MB; save tile layers compressed", max_value_megabytes));
        }
    }

    bool open() {
        if (++depth_ > max_json_depth) {
            fail(fmt::format("it nests too deeply; the limit is {} groups or classes", max_depth));
        }
        const std::string name = std::exchange(key_, {}).value_or("");
        document_->spend(2 * (element_bytes + attribute_bytes) + name.size(), element_);
        element_ = element_.append_child(name.c_str());
        element_.append_attribute(json_line.data()) = line_;
        return true;
    }

    bool close() {
        if (!list_.empty()) {
            element_.text() = std::exchange(list_, {}).c_str();
        }
        key_.reset();
        element_ = element_.parent();
        --depth_;
        return true;
    }

    const Document* document_;
    pugi::xml_node element_;
    std::optional<std::string> key_;
    std::string list_;
    std::string_view bytes_;
    std::size_t since_value_ = 0;
    int line_ = 1;
    int depth_ = 0;
};

} // namespace

void parse_json(std::string_view bytes, const Document& document, pugi::xml_node tree) {
    if (bytes.substr(0, 4).find('\0') != std::string_view::npos) {
        throw Error{"{}: it is UTF-16, and JSON must be UTF-8; save it as UTF-8", document.source({}).text()};
    }
    document.spend(bytes.size()); // the parser's copy of its longest token
    TreeBuilder{document, tree}.parse(bytes);
    document.budget().give_back(bytes.size());
}

} // namespace hooke::tiled
