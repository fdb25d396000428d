#include "sprite/sheet_json.hpp"

#include "sprite/limits.hpp"

#include <hooke/core/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace hooke::aseprite {
namespace {

// Receives the parser's events, which carry no place: the stream's position gives that.
class SheetBuilder {
public:
    SheetBuilder(std::string_view bytes, std::string_view file) : bytes_{bytes}, stream_{std::string{bytes}} {
        top_.file = file;
    }

    // The array that holds the file's one value, or as much of it as came before a fault.
    SheetJson& top() { return top_; }
    void parse() { nlohmann::json::sax_parse(stream_, this); }

    bool null() { return add(std::nullopt); }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) { return add(std::nullopt); }
    bool boolean(bool value) { return add(value ? 1.0 : 0.0); }
    bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*as_typed*/) { return add(value); }
    bool string(const std::string& value) { return add(parse_number(value), value); }
    bool start_object(std::size_t /*size*/) { return open(); }
    bool start_array(std::size_t /*size*/) { return open(); }
    bool end_object() { return end_array(); }

    bool end_array() {
        open_.pop_back();
        return true;
    }

    bool key(const std::string& name) {
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& /*fault*/) {
        count_lines(position - 1);
        top_.fail(position > bytes_.size() ? "broken JSON; the file seems to be cut off"
                                           : "broken JSON; mend it, or export it again from Aseprite");
    }

private:
    void count_lines(std::size_t until) {
        for (; counted_ < std::min(until, bytes_.size()); ++counted_) {
            top_.line += bytes_[counted_] == '\n' ? 1 : 0;
        }
    }

    bool add(std::optional<double> number, const std::string& text = {}) {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        count_lines(static_cast<std::size_t>(read) - 1); // a number's end is known only from the byte after it
        if (++values_ > max_json_values || open_.size() > max_nesting) {
            top_.fail(fmt::format("it passes the limit of {} values, nested {} deep", max_json_values, max_nesting));
        }
        open_.back()->children.push_back({top_.file, top_.line, std::exchange(key_, {}), text, number});
        return true;
    }

    bool open() {
        add(std::nullopt);
        open_.push_back(&open_.back()->children.back());
        return true;
    }

    std::string_view bytes_;
    std::istringstream stream_;
    SheetJson top_;
    std::vector<SheetJson*> open_{&top_};
    std::string key_;
    std::size_t counted_ = 0;
    std::size_t values_ = 0;
};

} // namespace

SheetJson SheetJson::parse(std::string_view bytes, std::string_view file) {
    SheetBuilder builder{bytes, file};
    builder.parse();
    return std::move(builder.top().children.front());
}

const SheetJson* SheetJson::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &SheetJson::key);
    return found == children.end() ? nullptr : &*found;
}

const SheetJson& SheetJson::operator[](std::string_view name) const {
    const SheetJson* const found = find(name);
    if (!found) {
        fail(fmt::format(R"("{}" is missing here; export the sheet again from Aseprite)", name));
    }
    return *found;
}

const std::vector<SheetJson>& SheetJson::list(std::string_view name) const {
    static const std::vector<SheetJson> none;
    const SheetJson* const found = find(name);
    return found ? found->children : none;
}

int SheetJson::whole(std::string_view name, int least, int most) const {
    const SheetJson& member = (*this)[name];
    if (!member.number || *member.number < least || *member.number > most ||
        *member.number != std::floor(*member.number)) {
        member.fail(fmt::format(R"("{}" must be a whole number from {} to {})", name, least, most));
    }
    return static_cast<int>(*member.number);
}

bool looks_like_a_sheet(std::string_view bytes) {
    SheetBuilder builder{bytes.substr(0, max_json_bytes), {}};
    try {
        builder.parse();
    } catch (const Error&) {
        // What came before the fault still tells whose reader should report it.
    }
    const std::vector<SheetJson>& values = builder.top().children;
    return !values.empty() && (values.front().find("frames") != nullptr || values.front().find("meta") != nullptr);
}

} // namespace hooke::aseprite
