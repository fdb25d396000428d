// All in a header, so that only the modules that read JSON need its library. The camera builds without.
#pragma once

#include "core/api/json_events.hpp"

#include <hooke/core/error.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

namespace hooke {

/// Where some JSON comes from, for messages.
struct JsonOrigin {
    std::string file;
    std::string_view editor;
    std::string_view mend_for_size; ///< What to do about a value that is too long, after a semicolon. May be empty.
};

/// Passes on the library's events, with their lines and within the limits.
class JsonParser {
public:
    JsonParser(std::string_view bytes, JsonOrigin origin, JsonEvents& events)
        : bytes_{bytes}, origin_{std::move(origin)}, events_{&events} {}

    void parse() {
        if (bytes_.substr(0, 4).find('\0') != std::string_view::npos) {
            throw Error{"{}: it is UTF-16, and JSON must be UTF-8; save it as UTF-8", origin_.file};
        }
        nlohmann::json::sax_parse(Cursor{bytes_.data(), this}, Cursor{bytes_.data() + bytes_.size(), this}, this);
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
        fail(fmt::format("broken JSON ({:.120}); mend it, or save it again from {}", cause, origin_.editor));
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
        JsonParser* parser;

        const char& operator*() const { return *next; }
        Cursor& operator++() {
            parser->pass(*next++);
            return *this;
        }
        bool operator==(const Cursor&) const = default;
    };

    static constexpr std::size_t max_value_megabytes = 16;
    static constexpr int max_depth = 192; // three for each of Tiled's groups or classes

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{"{}:{}: {}", origin_.file, events_->line_, cause};
    }

    void pass(char letter) {
        // A number's end is known only from the byte after it, which may end its line.
        events_->line_ += std::exchange(last_, letter) == '\n' ? 1 : 0;
        // For an error, the library copies all since the last value several times, with control codes spelled out.
        since_value_ += static_cast<unsigned char>(letter) < ' ' ? sizeof "<U+000A>" : 1;
        if (since_value_ > max_value_megabytes << 20U) {
            fail(fmt::format("one value passes the limit of {} MB{}", max_value_megabytes, origin_.mend_for_size));
        }
    }

    template <class Event, class... Value>
    bool tell(Event event, Value... value) {
        since_value_ = sizeof...(value) == 0 ? since_value_ : 0; // the library keeps a null with what follows
        (events_->*event)(value...);
        return true;
    }

    bool open(bool is_array) {
        if (++depth_ > max_depth) {
            fail(fmt::format("it nests too deeply; the limit is {} brackets", max_depth));
        }
        events_->open(is_array);
        return true;
    }

    bool close() {
        --depth_;
        events_->close();
        return true;
    }

    std::string_view bytes_;
    JsonOrigin origin_;
    JsonEvents* events_;
    char last_ = ' ';
    std::size_t since_value_ = 0;
    int depth_ = 0;
};

/// Tells `events` what is in `bytes`. Throws `Error`, with the file and the line.
inline void parse_json(std::string_view bytes, JsonOrigin origin, JsonEvents& events) {
    JsonParser{bytes, std::move(origin), events}.parse();
}

} // namespace hooke
