#include "sprite/sheet_json.hpp"

#include "core/api/json_parser.hpp"
#include "sprite/limits.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke::aseprite {
namespace {

class SheetBuilder final : public JsonEvents {
public:
    explicit SheetBuilder(std::string_view file) { top_.file = file; }

    void parse(std::string_view bytes) { parse_json(bytes, {std::string{top_.file}, "Aseprite"}, *this); }
    // The array that holds the file's one value, or as much of it as came before a fault.
    SheetJson& top() { return top_; }

private:
    void open(bool /*is_array*/) override { open_.push_back(&add(std::nullopt)); }
    void close() override { open_.pop_back(); }
    void key(std::string_view name) override { key_ = name; }
    void null() override { add(std::nullopt); }
    void boolean(bool value) override { add(value ? 1.0 : 0.0); }
    void integer(std::int64_t value) override { add(static_cast<double>(value)); }
    void number(double value) override { add(value); }
    void text(std::string_view value) override { add(parse_number(value)).text = value; }

    SheetJson& add(std::optional<double> value) {
        SheetJson made{top_.file, line(), std::exchange(key_, {}), {}, value};
        if (++values_ > max_json_values || open_.size() > max_nesting) {
            made.fail(fmt::format("it passes the limit of {} values, nested {} deep", max_json_values, max_nesting));
        }
        return open_.back()->children.emplace_back(std::move(made));
    }

    SheetJson top_;
    std::vector<SheetJson*> open_{&top_};
    std::string key_;
    std::size_t values_ = 0;
};

} // namespace

SheetJson SheetJson::parse(std::string_view bytes, std::string_view file) {
    SheetBuilder builder{file};
    builder.parse(bytes);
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
    SheetBuilder builder{""};
    try {
        builder.parse(bytes.substr(0, max_json_bytes));
    } catch (const Error&) {
        // What came before the fault still tells whose reader should report it.
    }
    const std::vector<SheetJson>& values = builder.top().children;
    return !values.empty() && (values.front().find("frames") != nullptr || values.front().find("meta") != nullptr);
}

} // namespace hooke::aseprite
