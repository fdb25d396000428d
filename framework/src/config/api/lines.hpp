#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// Any bytes as one line: in double quotes, with `\"`, `\\`, `\n` and `\r` for those four.
std::string in_quotes(std::string_view text);

/// Takes what `in_quotes` wrote, and the blanks after it, off the front of `line`. Throws `Error`.
std::string take_quoted(std::string_view& line);

/// Takes the text up to the next blank, and the blanks after it, off the front of `line`.
std::string_view take_word(std::string_view& line);

/// Takes the next line off the front of `text`, and gives it without blanks at either end. Any line end will do.
std::string_view take_line(std::string_view& text);

/// `text` without the byte-order mark that some editors put first.
std::string_view without_byte_order_mark(std::string_view text);

/// The lines of a file that could not be used, and what is wrong with the first.
class BadLines {
public:
    /// Notes a fault on a line, counted from 1.
    void add(int line_number, std::string_view fault);
    /// Whether there are none.
    bool empty() const { return numbers_.empty(); }
    /// Whether a fault on this line would be the one that `describe` gives.
    bool would_lead(int line_number) const { return empty() || line_number < first_; }

    /// The first fault, as `file:line: fault`.
    std::string describe(std::string_view file) const;
    /// Throws that as an `Error`, if there is one.
    void refuse(std::string_view file) const;
    /// `text` without these lines.
    std::string cut_from(std::string_view text) const;

private:
    std::vector<int> numbers_;
    int first_ = 0;
    std::string first_fault_;
};

} // namespace hooke
