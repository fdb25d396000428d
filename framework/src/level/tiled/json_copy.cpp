#include "core/api/json_parser.hpp"
#include "level/tiled/json.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>

namespace hooke::tiled {
namespace {

/// Building no JSON tree keeps a layer of a million numbers as small as its text.
class TreeBuilder final : public JsonEvents {
public:
    TreeBuilder(const Document& document, pugi::xml_node tree) : document_{&document}, element_{tree} {}

private:
    static constexpr std::size_t text_overhead = 8;

    void key(std::string_view name) override { key_ = name; }
    void null() override {}
    void boolean(bool value) override { text(value ? "true" : "false"); }
    void integer(std::int64_t value) override { text(fmt::format_int{value}.c_str()); }
    void number(double value) override { text(fmt::to_string(value)); }

    void text(std::string_view value) override {
        if (key_) {
            document_->spend(attribute_bytes + key_->size() + value.size() + 2 * text_overhead, element_);
            element_.append_attribute(key_->c_str()).set_value(value.data(), value.size());
            key_.reset();
        } else {
            document_->spend(2 * (value.size() + 1) + text_overhead, element_);
            list_.append(list_.empty() ? 0 : 1, ',').append(value);
        }
    }

    void open(bool /*is_array*/) override {
        const std::string name = std::exchange(key_, {}).value_or("");
        document_->spend(2 * (element_bytes + attribute_bytes) + name.size(), element_);
        element_ = element_.append_child(name.c_str());
        element_.append_attribute(json_line.data()) = line();
    }

    void close() override {
        if (!list_.empty()) {
            element_.text() = std::exchange(list_, {}).c_str();
        }
        key_.reset();
        element_ = element_.parent();
    }

    const Document* document_;
    pugi::xml_node element_;
    std::optional<std::string> key_;
    std::string list_;
};

} // namespace

void copy_json(std::string_view bytes, const Document& document, pugi::xml_node tree) {
    document.spend(bytes.size()); // the parser's copy of its longest token
    TreeBuilder builder{document, tree};
    parse_json(bytes, {document.source({}).text(), "Tiled", "; save tile layers compressed"}, builder);
    document.state().budget.give_back(bytes.size());
}

} // namespace hooke::tiled
