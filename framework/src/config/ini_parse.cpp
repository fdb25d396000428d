#include "config/ini.hpp"
#include "config/lines.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <ini.h>

#include <algorithm>
#include <map>

namespace hooke {
namespace {

constexpr std::string_view comment_marks = ";#";

bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

bool is_only_comment(std::string_view text) {
    text = trimmed(text);
    return text.empty() || text.find_first_of(comment_marks) == 0;
}

// inih knows neither quotes nor `#` after a value, and does not tell where a value lies, which saving needs.
void find_value(std::string_view text, IniEntry& entry) {
    if (text.starts_with('"') || text.starts_with('\'')) {
        for (auto end = text.find(text[0], 1); end != std::string_view::npos; end = text.find(text[0], end + 1)) {
            if (is_only_comment(text.substr(end + 1))) {
                entry.spelled = text.substr(0, end + 1);
                entry.value = text.substr(1, end - 1);
                return;
            }
        }
    }
    const auto opens_word = [&](std::size_t at) {
        return text[at] == '#' && at + 1 < text.size() && !is_blank(text[at + 1]);
    };
    const bool like_color = !text.empty() && opens_word(0);
    const std::size_t mark = text.find_first_of(comment_marks, like_color ? 1 : 0);
    entry.value = entry.spelled = trimmed(text.substr(0, mark));
    entry.cut_short = mark != std::string_view::npos && mark > 0 && (!is_blank(text[mark - 1]) || opens_word(mark));
}

// Hands inih one line at a time, unindented so that none continues the one before, and cut to fit its buffer.
class IniReader {
public:
    explicit IniReader(std::string_view text) : rest_{text} {}

    Ini read(std::string_view file) {
        const auto next_line = [](char* buffer, int size, void* reader) {
            return static_cast<IniReader*>(reader)->next_line(buffer, static_cast<std::size_t>(size));
        };
        const auto add_entry = [](void* reader, const char* section, const char* key, const char* /*value*/) {
            return static_cast<IniReader*>(reader)->add_entry(trimmed(section), trimmed(key)) ? 1 : 0;
        };
        const int refused_line = ini_parse_stream(next_line, this, add_entry, this);
        if (refused_line != 0) {
            throw Error{"{}:{}: this is not a setting; write key = value, [section] or ; comment", file, refused_line};
        }
        if (!fault_.empty()) {
            throw Error{"{}:{}: {}", file, line_number_, fault_};
        }
        return std::move(ini_);
    }

private:
    char* next_line(char* buffer, std::size_t size) {
        if (rest_.empty() || !fault_.empty()) {
            return nullptr;
        }
        const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
        line_ = rest_.substr(0, end);
        rest_.remove_prefix(std::min(end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1), rest_.size()));
        ++line_number_;
        line_ = trimmed(without_byte_order_mark(line_));
        if (line_.starts_with('[')) {
            add_heading();
        }
        buffer[line_.copy(buffer, size - 1)] = '\0';
        return buffer;
    }

    void add_heading() {
        const std::size_t end = line_.find(']');
        if (end == std::string_view::npos) {
            return; // inih refuses it
        }
        if (!is_only_comment(line_.substr(end + 1))) {
            fault_ = fmt::format("there is more after {}; put it on a line of its own", line_.substr(0, end + 1));
        }
        ini_.headings.push_back({lower_case(trimmed(line_.substr(1, end - 1))), line_});
    }

    bool add_entry(std::string_view section, std::string_view key) {
        IniEntry entry{.name = lower_case(section.empty() ? std::string{key} : fmt::format("{}.{}", section, key)),
                       .line = line_,
                       .line_number = line_number_};
        find_value(trimmed(line_.substr(line_.find_first_of("=:") + 1)), entry);
        if (const auto [first, is_new] = first_lines_.emplace(entry.name, line_number_); !is_new) {
            fault_ = fmt::format("{} is set twice, here and on line {}; remove one", entry.name, first->second);
        }
        ini_.entries.push_back(std::move(entry));
        return !key.empty();
    }

    std::string_view rest_;
    std::string_view line_;
    int line_number_ = 0;
    std::map<std::string, int> first_lines_;
    std::string fault_; // nothing may be thrown through inih
    Ini ini_;
};

} // namespace

Ini parse_ini(std::string_view text, std::string_view file) {
    if (text.find('\0') != std::string_view::npos) {
        throw Error{"{}:1: the file is UTF-16, or is not text; save it as UTF-8", file};
    }
    return IniReader{text}.read(file);
}

} // namespace hooke
