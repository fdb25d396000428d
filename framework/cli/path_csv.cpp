#include "path.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>
#include <hooke/core/outline.hpp>
#include <hooke/core/setting.hpp>
#include <hooke/core/text.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>

namespace hooke {
namespace {

// A column is declared as a setting is, so that its cells are read and refused in the same words.
struct Column {
    Setting setting;
    bool required;
    bool may_be_blank;
    void (*store)(PathRow& row, std::string_view cell, const SettingValue& value);
};

template <auto Field, class Type>
void store_field(PathRow& row, std::string_view /*cell*/, const SettingValue& value) {
    row.*Field = std::get<Type>(value);
}

template <int Axis>
void store_axis(PathRow& row, std::string_view /*cell*/, const SettingValue& value) {
    row.position[Axis] = std::get<float>(value);
}

// A float would blur the time late in a long path.
void store_time(PathRow& row, std::string_view cell, const SettingValue& /*value*/) {
    row.time = parse_number(cell).value();
}

constexpr Range coordinate{-world_limit, world_limit, "px"};
constexpr auto toggle = Setting::Kind::toggle;
constexpr std::array<Column, 8> path_columns{{
    {{.name = "t", .range = {0, 3600, "seconds"}}, true, false, store_time},
    {{.name = "x", .range = coordinate}, true, false, store_axis<0>},
    {{.name = "y", .range = coordinate}, true, false, store_axis<1>},
    {{.name = "angle", .range = {-1.0e6F, 1.0e6F, "degrees"}}, false, false, store_field<&PathRow::angle, float>},
    {{.name = "zoom", .range = {0.01F, 100, ""}}, false, false, store_field<&PathRow::zoom, float>},
    {{.name = "trauma", .range = {0, 1, ""}}, false, true, store_field<&PathRow::trauma, float>},
    {{.name = "teleport", .kind = toggle}, false, true, store_field<&PathRow::teleport, bool>},
    {{.name = "on_ground", .kind = toggle}, false, true, store_field<&PathRow::on_ground, bool>},
}};

// A spreadsheet's error begins with # too, but it is a cell, and its row must not vanish.
std::string_view without_comment(std::string_view line, std::string_view marks) {
    constexpr std::array errors{"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    const std::size_t mark = std::min(line.find_first_of(marks), line.size());
    const bool error =
        std::ranges::any_of(errors, [&](const char* text) { return line.substr(mark).starts_with(text); });
    return error ? line : line.substr(0, mark);
}

// The cells of a line, without their quotes. A separator between quotes is part of its cell.
std::vector<std::string_view> cells_of(std::string_view line, char separator) {
    constexpr std::size_t most_cells = 256;
    std::vector<std::string_view> cells;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size() && cells.size() <= most_cells; ++at) {
        if (at < line.size() && (quoted || line[at] != separator)) {
            quoted = quoted != (line[at] == '"');
            continue;
        }
        const std::string_view cell = trimmed(line.substr(start, at - start));
        const bool wrapped = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
        cells.push_back(wrapped ? trimmed(cell.substr(1, cell.size() - 2)) : cell);
        start = at + 1;
    }
    if (cells.size() > most_cells) {
        throw Error{"this line is too long for a path; give it at most {} cells", most_cells};
    }
    return cells;
}

// A row ends at the first line break that is outside a quoted cell.
std::string_view first_row(std::string_view text) {
    const bool is_comment = text.starts_with('#');
    bool may_open = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && may_open && !is_comment) {
            at = text.find('"', at + 1);
            if (at == std::string_view::npos) {
                throw Error{"a cell opens a quote that is never closed; close it, or remove it"};
            }
        } else if (text[at] == '\r' || text[at] == '\n') {
            return text.substr(0, at);
        } else {
            may_open = std::string_view{",;\t"}.find(text[at]) != std::string_view::npos;
        }
    }
    return text;
}

const Column* column_named(std::string_view name) {
    for (const Column& column : path_columns) {
        if (column.setting.name == name) {
            return &column;
        }
    }
    return nullptr;
}

void require_short(std::string_view cell) {
    constexpr std::size_t longest_cell = 100;
    if (cell.size() > longest_cell) {
        throw Error{"this line is too long for a path; give short cells of t,x,y, and begin a comment with #"};
    }
}

// A slip seldom changes the first letter, and "room" is no slip for "zoom".
bool is_slip(std::string_view typed, std::string_view name) {
    return name.size() > 1 && lower_case(typed).starts_with(name.front()) && resembles(typed, name);
}

class PathReader {
public:
    void read(std::string_view whole) {
        // A semicolon begins a comment, unless it is what separates the cells.
        const bool semicolon_comment =
            columns_.empty() ? trimmed(whole).starts_with(';') || whole.find(',') < whole.find(';') : separator_ != ';';
        const std::string_view line = without_comment(whole, semicolon_comment ? "#;" : "#");
        if (line.find_first_not_of(" \t,;\"") == std::string_view::npos || trimmed(line).starts_with("sep=")) {
            return;
        }
        if (columns_.empty()) {
            read_header(line);
        } else {
            read_row(line, whole);
        }
    }

    std::vector<PathRow> rows;
    std::vector<std::string> ignored; // the names of extra columns

private:
    void read_header(std::string_view line) {
        const std::size_t first = line.find_first_of(",;");
        separator_ = first == std::string_view::npos ? '\t' : line[first];
        const std::vector<std::string_view> names = cells_of(line, separator_);
        for (const std::string_view name : names) {
            require_short(name);
            const Column* column = column_named(lower_case(name));
            if (column && std::ranges::count(columns_, column) > 0) {
                throw Error{"the column \"{}\" comes twice; remove one", name};
            }
            if (!column && !name.empty()) {
                ignored.emplace_back(name);
            }
            nameless_.push_back(name.empty() && !columns_.empty()); // programs write an index first, without a name
            columns_.push_back(column);
        }
        for (const Column& column : path_columns) {
            if (std::ranges::count(columns_, &column) == 0) {
                do_without(column, names.front());
            }
        }
    }

    void do_without(const Column& column, std::string_view first_name) const {
        if (column.required && parse_number(first_name)) {
            throw Error{"the header is missing; begin the file with a line such as t,x,y"};
        }
        if (column.required) {
            throw Error{"the header has no column \"{}\"; a path needs t, x and y", column.setting.name};
        }
        for (const std::string& name : ignored) {
            if (is_slip(name, column.setting.name)) {
                throw Error{
                    R"(unknown column "{}" in the header; did you mean "{}"? (begin a name of your own with _))", name,
                    column.setting.name};
            }
        }
    }

    void read_row(std::string_view line, std::string_view with_comment) {
        std::vector<std::string_view> cells = cells_of(line, separator_);
        if (cells.size() < columns_.size() &&
            !columns_[cells.size() - 1]) { // that was no comment, but an extra cell's text
            cells = cells_of(with_comment, separator_);
        }
        if (cells.size() != columns_.size()) {
            throw Error{"this row has {} cells, but the header has {}; {}", cells.size(), columns_.size(),
                        cells.size() > columns_.size() ? "write decimals with a point, not a comma"
                                                       : "give every cell, with the header's separator between them"};
        }
        PathRow row;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (columns_[index]) {
                read_cell(*columns_[index], cells[index], row);
            } else if (nameless_[index] && !cells[index].empty()) {
                throw Error{"\"{}\" is in a column without a name; name the column, or remove it", cells[index]};
            }
        }
        const double since = rows.empty() ? 1.0 : row.time - rows.back().time;
        if (since < 0.0) {
            throw Error{"t goes backwards, from {} to {}; put the rows in order of time", rows.back().time, row.time};
        }
        if (since < Path::tolerance && !row.teleport) {
            throw Error{"t is {} for the second time; give a later time, or mark the row as a teleport", row.time};
        }
        rows.push_back(row);
    }

    static void read_cell(const Column& column, std::string_view cell, PathRow& row) {
        require_short(cell);
        if (cell.empty() && !column.may_be_blank) {
            throw Error{"{} is empty; give it a number in every row", column.setting.name};
        }
        if (!cell.empty()) {
            // Programs that hold every cell as a float write a switch as 1.0.
            const std::optional<double> number = column.setting.kind == toggle ? parse_number(cell) : std::nullopt;
            column.store(row, cell, column.setting.parse(number ? fmt::format("{}", *number) : std::string{cell}));
        }
    }

    std::vector<const Column*> columns_; // null for an extra one
    std::vector<bool> nameless_;
    char separator_ = ',';
};

} // namespace

std::vector<PathRow> parse_path(std::string_view text, std::string_view file_name, std::vector<std::string>* ignored) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error{"{}: this is UTF-16, or no text at all; save it as CSV in UTF-8", file_name};
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);

    PathReader reader;
    for (std::ptrdiff_t line = 1; !text.empty(); ++line) {
        try {
            const std::string_view row = first_row(text);
            reader.read(row);
            line += std::ranges::count(row, '\n');
            text.remove_prefix(row.size());
        } catch (const Error& error) {
            throw Error{"{}:{}: {}", file_name, line, error.what()};
        }
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    if (reader.rows.empty()) {
        throw Error{"{}: the path has no rows; write the header t,x,y, then a row for each point", file_name};
    }
    if (ignored) {
        *ignored = std::move(reader.ignored);
    }
    return std::move(reader.rows);
}

Path load_path(const std::filesystem::path& file) {
    constexpr std::size_t longest_path = std::size_t{32} << 20U; // bytes
    std::vector<std::string> ignored;
    Path path{parse_path(read_file(file, longest_path), file.string(), &ignored)};
    if (!ignored.empty()) {
        fmt::print(stderr, "{}: ignored, since a path has no such columns: {}\n", file.string(),
                   fmt::join(ignored, ", "));
    }
    return path;
}

} // namespace hooke
