#include "config/api/ini.hpp"

#include <hooke/core/text.hpp>

#include <fmt/format.h>

#include <map>
#include <optional>

namespace hooke {
namespace {

constexpr std::size_t longest_heading = 200; // since each key under it repeats it
constexpr std::string_view comment_marks = ";#";
constexpr std::string_view not_a_setting = "this is not a setting; write key = value, [section] or ; comment";

bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

bool is_only_comment(std::string_view text) {
    text = trimmed(text);
    return text.empty() || text.find_first_of(comment_marks) == 0;
}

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

class IniReader {
public:
    Ini read(std::string_view text) {
        for (line_number_ = 1; !text.empty(); ++line_number_) {
            line_ = trimmed(without_byte_order_mark(take_line(text)));
            if (line_.find('\0') != std::string_view::npos) {
                refuse("the file is UTF-16, or is not text; save it as UTF-8");
            } else if (line_.starts_with('[')) {
                read_heading();
            } else if (!is_only_comment(line_)) {
                read_entry();
            }
        }
        return std::move(ini_);
    }

private:
    void read_heading() {
        section_.reset();
        const std::size_t end = line_.find(']');
        if (end == std::string_view::npos) {
            refuse(not_a_setting);
        } else if (!is_only_comment(line_.substr(end + 1))) {
            refuse(fmt::format("there is more after {}; put it on a line of its own", line_.substr(0, end + 1)));
        } else if (end > longest_heading) {
            refuse(fmt::format("a section's name may have {} letters at most", longest_heading));
        } else {
            section_ = lower_case(trimmed(line_.substr(1, end - 1)));
            ini_.headings.push_back({*section_, line_});
        }
    }

    void read_entry() {
        const std::size_t equals = line_.find_first_of("=:");
        if (!section_ || equals == 0 || equals >= line_.find_first_of(comment_marks)) {
            refuse(not_a_setting);
            return;
        }
        const std::string key = lower_case(trimmed(line_.substr(0, equals)));
        IniEntry entry{
            .name = section_->empty() ? key : *section_ + '.' + key, .line = line_, .line_number = line_number_};
        find_value(trimmed(line_.substr(equals + 1)), entry);
        if (const auto [first, is_new] = first_lines_.emplace(entry.name, line_number_); is_new) {
            ini_.entries.push_back(std::move(entry));
        } else {
            refuse(fmt::format("{} is set twice, here and on line {}; remove one", entry.name, first->second));
        }
    }

    void refuse(std::string_view fault) { ini_.bad_lines.add(line_number_, fault); }

    std::string_view line_;
    int line_number_ = 0;
    std::optional<std::string> section_ = ""; // none under a bad heading
    std::map<std::string, int> first_lines_;
    Ini ini_;
};

} // namespace

Ini parse_ini(std::string_view text) { return IniReader{}.read(text); }

} // namespace hooke
