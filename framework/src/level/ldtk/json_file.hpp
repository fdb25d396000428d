#pragma once

#include "core/api/json_events.hpp"
#include "level/limits.hpp"

#include <cstdint>
#include <deque>
#include <filesystem>
#include <string>
#include <vector>

namespace hooke::ldtk {

/// The values of a JSON file in the order of its text, each with its line, in 16 bytes.
///
/// LDtk writes 13 values for each tile, which a tree of maps would keep in ten times the room. Read it with `Json`.
class JsonFile final : JsonEvents {
public:
    /// Throws `Error`. It borrows `budget`, and gives back most of what it took when it ends.
    JsonFile(const std::filesystem::path& file, Budget& budget);
    ~JsonFile() override { budget_->give_back(values_.size() * sizeof(Value)); }

private:
    friend class Json;

    enum class Type : std::uint32_t { null, boolean, number, text, array, object };

    struct Value {
        Type type : 4;
        std::uint32_t line : 28;
        std::uint32_t key; // where it begins in `strings_`
        union {
            double number;
            std::uint32_t text; // likewise
            std::uint32_t end;  // the index of the first value after an array or an object
        };
    };

    /// An array or an object that is being read.
    struct Open {
        std::size_t index = 0;
        int keys = 0;
    };

    void open(bool is_array) override;
    void close() override;
    void key(std::string_view name) override;
    void null() override { add(Type::null); }
    void boolean(bool value) override { add(Type::boolean).number = value ? 1.0 : 0.0; }
    void integer(std::int64_t value) override { number(static_cast<double>(value)); }
    void number(double value) override { add(Type::number).number = value; }
    void text(std::string_view value) override { add(Type::text).text = keep(value); }

    Value& add(Type type);
    std::uint32_t keep(std::string_view string);
    void spend(std::size_t bytes, int at_line) const;

    Source source_;
    Budget* budget_;
    std::deque<Value> values_;
    std::string strings_ = std::string(1, '\0'); // each ends in a zero
    std::vector<Open> open_;
    std::uint32_t key_ = 0;
};

} // namespace hooke::ldtk
