#include "path.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>
#include <hooke/core/setting.hpp>
#include <hooke/core/text.hpp>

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
    constexpr std::size_t longest_cell = 100;
    if (cells.size() > most_cells || std::ranges::any_of(cells, [](auto cell) { return cell.size() > longest_cell; })) {
        throw Error{"this line is too long for a path; give short cells of t,x,y, and begin a comment with #"};
    }
    return cells;
}

const Column& column_named(const std::string& name) {
    std::vector<std::string> known;
    for (const Column& column : path_columns) {
        if (column.setting.name == name) {
            return column;
        }
        known.emplace_back(column.setting.name);
    }
    if (parse_number(name)) {
        throw Error{"the header is missing; begin the file with a line such as t,x,y"};
    }
    throw Error{"unknown column \"{}\" in the header; {}", name, suggest(name, known)};
}

class PathReader {
public:
    void read(std::string_view line) {
        // A semicolon begins a comment, unless it is what separates the cells.
        const bool semicolon_comment =
            columns_.empty() ? trimmed(line).starts_with(';') || line.find(',') < line.find(';') : separator_ != ';';
        line = without_comment(line, semicolon_comment ? "#;" : "#");
        if (line.find_first_not_of(" \t,;\"") == std::string_view::npos || trimmed(line).starts_with("sep=")) {
            return;
        }
        if (columns_.empty()) {
            read_header(line);
        } else {
            read_row(line);
        }
    }

    std::vector<PathRow> rows;

private:
    void read_header(std::string_view line) {
        const std::size_t first = line.find_first_of(",;");
        separator_ = first == std::string_view::npos ? '\t' : line[first];
        for (const std::string_view name : cells_of(line, separator_)) {
            const Column* column = name.empty() ? nullptr : &column_named(lower_case(name));
            if (column && std::ranges::count(columns_, column) > 0) {
                throw Error{"the column \"{}\" comes twice; remove one", name};
            }
            columns_.push_back(column);
        }
        for (const Column& column : path_columns) {
            if (column.required && std::ranges::count(columns_, &column) == 0) {
                throw Error{"the header has no column \"{}\"; a path needs t, x and y", column.setting.name};
            }
        }
    }

    void read_row(std::string_view line) {
        const std::vector<std::string_view> cells = cells_of(line, separator_);
        if (cells.size() != columns_.size()) {
            throw Error{"this row has {} cells, but the header has {}; {}", cells.size(), columns_.size(),
                        cells.size() > columns_.size() ? "write decimals with a point, not a comma"
                                                       : "give every cell, with the header's separator between them"};
        }
        PathRow row;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            read_cell(columns_[index], cells[index], row);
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

    static void read_cell(const Column* column, std::string_view cell, PathRow& row) {
        if (!cell.empty() && !column) {
            throw Error{"\"{}\" is in a column without a name; name the column, or remove it", cell};
        }
        if (cell.empty() && column && !column->may_be_blank) {
            throw Error{"{} is empty; give it a number in every row", column->setting.name};
        }
        if (!cell.empty()) {
            // Programs that hold every cell as a float write a switch as 1.0.
            const std::optional<double> number = column->setting.kind == toggle ? parse_number(cell) : std::nullopt;
            column->store(row, cell, column->setting.parse(number ? fmt::format("{}", *number) : std::string{cell}));
        }
    }

    std::vector<const Column*> columns_; // null for one without a name
    char separator_ = ',';
};

} // namespace

std::vector<PathRow> parse_path(std::string_view text, std::string_view file_name) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error{"{}: this is UTF-16, or no text at all; save it as CSV in UTF-8", file_name};
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);

    PathReader reader;
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        try {
            reader.read(text.substr(0, end));
        } catch (const Error& error) {
            throw Error{"{}:{}: {}", file_name, line, error.what()};
        }
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    if (reader.rows.empty()) {
        throw Error{"{}: the path has no rows; write the header t,x,y, then a row for each point", file_name};
    }
    return std::move(reader.rows);
}

} // namespace hooke
