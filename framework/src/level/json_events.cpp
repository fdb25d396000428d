#include "level/json_events.hpp"

#include "level/limits.hpp"

#include <hooke/core/error.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hooke {

/// Passes on the library's events, with their lines and within the limits.
class JsonEvents::Parser {
public:
    Parser(JsonEvents& events, const Source& file, std::string_view editor)
        : events_{&events}, file_{&file}, editor_{editor} {}

    void parse(std::string_view bytes) {
        bytes_ = bytes;
        nlohmann::json::sax_parse(Cursor{bytes.data(), this}, Cursor{bytes.data() + bytes.size(), this}, this);
    }

    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
    bool null() { return tell(&JsonEvents::null); }
    bool boolean(bool value) { return tell(&JsonEvents::boolean, value); }
    bool number_integer(std::int64_t value) { return tell(&JsonEvents::integer, value); }
    bool number_float(double value, const std::string& /*in_locale*/) { return tell(&JsonEvents::number, value); }
    bool string(std::string_view value) { return tell(&JsonEvents::text, value); }
    bool start_object(std::size_t /*size*/) { return open(false); }
    bool start_array(std::size_t /*size*/) { return open(true); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool number_unsigned(std::uint64_t value) {
        return std::in_range<std::int64_t>(value) ? number_integer(static_cast<std::int64_t>(value))
                                                  : tell(&JsonEvents::number, static_cast<double>(value));
    }

    bool key(std::string_view name) {
        events_->key(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& fault) {
        const std::string_view before = bytes_.substr(0, position - 1); // it has read ahead
        events_->line_ = 1 + static_cast<int>(std::ranges::count(before, '\n'));
        if (position > bytes_.size()) {
            fail("broken JSON; the file seems to be cut off");
        }
        std::string_view cause = fault.what();
        cause.remove_prefix(cause.find(cause.find(" - ") == std::string_view::npos ? "] " : "- ") + 2);
        fail(fmt::format("broken JSON ({:.120}); mend it, or save it again from {}", cause, editor_));
    }

private:
    /// Shows each byte that the library reads, since its events carry no position.
    struct Cursor {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;

        const char* next;
        Parser* parser;

        const char& operator*() const { return *next; }
        Cursor& operator++() {
            parser->pass(*next++);
            return *this;
        }
        bool operator==(const Cursor&) const = default;
    };

    static constexpr std::size_t max_value_megabytes = 16;
    static constexpr int max_json_depth = 3 * max_nesting;

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{"{}: {}", Source{file_->file, events_->line_}.text(), cause};
    }

    void pass(char letter) {
        events_->line_ += letter == '\n' ? 1 : 0;
        // For an error, the library copies all since the last value several times, with control codes spelled out.
        since_value_ += static_cast<unsigned char>(letter) < ' ' ? sizeof "<U+000A>" : 1;
        if (since_value_ > max_value_megabytes << 20U) {
            fail(fmt::format("one value passes the limit of {} MB{}", max_value_megabytes,
                             editor_ == "Tiled" ? "; save tile layers compressed" : ""));
        }
    }

    template <class Event, class... Value>
    bool tell(Event event, Value... value) {
        since_value_ = sizeof...(value) == 0 ? since_value_ : 0; // the library keeps a null with what follows
        (events_->*event)(value...);
        return true;
    }

    bool open(bool is_array) {
        if (++depth_ > max_json_depth) {
            fail(fmt::format("it nests too deeply; the limit is {} groups or classes", max_nesting));
        }
        events_->open(is_array);
        return true;
    }

    bool close() {
        --depth_;
        events_->close();
        return true;
    }

    JsonEvents* events_;
    const Source* file_;
    std::string_view editor_;
    std::string_view bytes_;
    std::size_t since_value_ = 0;
    int depth_ = 0;
};

void JsonEvents::parse(std::string_view bytes, const Source& file, std::string_view editor) {
    if (bytes.substr(0, 4).find('\0') != std::string_view::npos) {
        throw Error{"{}: it is UTF-16, and JSON must be UTF-8; save it as UTF-8", file.text()};
    }
    Parser{*this, file, editor}.parse(bytes);
}

} // namespace hooke
