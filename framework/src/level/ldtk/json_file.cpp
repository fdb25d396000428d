#include "level/ldtk/json_file.hpp"

#include "core/api/json_parser.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <utility>

namespace hooke::ldtk {
namespace {

constexpr int max_keys = 256; // of one object, where a key is found by looking at each

} // namespace

JsonFile::JsonFile(const std::filesystem::path& file, Budget& budget)
    : source_{std::make_shared<const std::filesystem::path>(file)}, budget_{&budget} {
    const std::string bytes = read_file(file, max_level_file_bytes);
    spend(2 * bytes.size() + cost_of_opening, 0); // never given back, which bounds the time for many files
    parse_json(bytes, {file.string(), "LDtk"}, *this);
}

void JsonFile::open(bool is_array) {
    open_.push_back({values_.size()});
    add(is_array ? Type::array : Type::object);
}

void JsonFile::close() {
    values_[open_.back().index].end = static_cast<std::uint32_t>(values_.size());
    open_.pop_back();
}

void JsonFile::key(std::string_view name) {
    if (++open_.back().keys > max_keys) {
        throw Error{"{}: an object has more than {} keys, which is the limit", Source{source_.file, line()}.text(),
                    max_keys};
    }
    key_ = keep(name);
}

JsonFile::Value& JsonFile::add(Type type) {
    constexpr std::uint32_t line_bits = 0x0FFFFFFFU;
    spend(sizeof(Value), line());
    return values_.emplace_back(
        Value{type, static_cast<std::uint32_t>(line()) & line_bits, std::exchange(key_, 0), {}});
}

std::uint32_t JsonFile::keep(std::string_view string) {
    const auto start = static_cast<std::uint32_t>(strings_.size());
    strings_.append(string).push_back('\0');
    return start;
}

void JsonFile::spend(std::size_t bytes, int at_line) const {
    if (!budget_->take(bytes)) {
        budget_->refuse({source_.file, at_line}, "save its levels to separate files, or split the project");
    }
}

} // namespace hooke::ldtk
