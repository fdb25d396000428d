#pragma once

#include <cstdint>
#include <string_view>

namespace hooke {

/// Hears what is in a JSON file, in order, so that each reader can keep it in the form that suits it.
///
/// `parse_json` feeds it.
class JsonEvents {
public:
    JsonEvents() = default;
    JsonEvents(const JsonEvents&) = delete;
    JsonEvents& operator=(const JsonEvents&) = delete;
    virtual ~JsonEvents() = default;

protected:
    /// The line that is being read.
    int line() const { return line_; }

private:
    friend class JsonParser;

    virtual void open(bool is_array) = 0;
    virtual void close() = 0;
    virtual void key(std::string_view name) = 0;
    virtual void null() = 0;
    virtual void boolean(bool value) = 0;
    virtual void integer(std::int64_t value) = 0;
    virtual void number(double value) = 0;
    virtual void text(std::string_view value) = 0;

    int line_ = 1;
};

} // namespace hooke
