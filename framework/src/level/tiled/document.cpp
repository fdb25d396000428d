#include "level/tiled/document.hpp"

#include "level/tiled/json.hpp"
#include "level/tiled/node.hpp"

#include <hooke/core/file.hpp>

#include <algorithm>
#include <bit>

namespace hooke::tiled {
namespace {

bool is_json(std::string_view bytes) {
    const std::size_t first = bytes.find_first_of("<{");
    return first != std::string_view::npos && bytes[first] == '{';
}

/// Where `bytes` stop having the form of UTF-8, which the XML parser does not check.
std::size_t first_stray_byte(std::string_view bytes) {
    int awaited = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const int ones = std::countl_one(static_cast<unsigned char>(bytes[index]));
        if ((ones == 1) != (awaited > 0)) {
            return index - (awaited > 0 ? 1 : 0);
        }
        awaited = std::max(ones == 1 ? awaited : ones, 1) - 1;
    }
    return std::string_view::npos;
}

/// At least what the parser will allocate, and the table of lines.
std::size_t cost_of_xml(std::string_view bytes) {
    std::size_t cost = 0;
    char previous = '>';
    for (const char letter : bytes) {
        if (letter == '<') {
            cost += previous == '>' ? element_bytes : 2 * element_bytes; // text is a node too
        } else if (letter == '=') {
            cost += attribute_bytes;
        } else if (letter == '\n') {
            cost += 2 * sizeof(std::uint32_t);
        }
        previous = static_cast<unsigned char>(letter) > ' ' ? letter : previous;
    }
    return cost;
}

} // namespace

bool is_listed_by_tiled(const std::filesystem::directory_entry& entry) {
    std::error_code fault;
    return entry.is_regular_file(fault) && !entry.path().filename().u8string().starts_with(u8'.');
}

Document::Document(const std::filesystem::path& file, ReadState& state)
    : file_{std::make_shared<const std::filesystem::path>(file)}, state_{&state},
      bytes_{read_file(file, max_level_file_bytes)} {
    spend(bytes_.size() + cost_of_opening);
    if (is_json(bytes_)) {
        copy_json(bytes_, *this, tree_.root());
        reshape_as_xml(tree_.document_element());
    } else {
        parse_xml();
    }
}

void Document::parse_xml() {
    spend(cost_of_xml(bytes_));
    for (std::size_t end = 0; end != std::string::npos; end = bytes_.find('\n', end + 1)) {
        line_starts_.push_back(static_cast<std::uint32_t>(end));
    }
    const std::size_t last_tag = bytes_.rfind('<');
    const std::size_t stray = first_stray_byte(bytes_);
    const pugi::xml_parse_result result =
        tree_.load_buffer_inplace(bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (result.encoding != pugi::encoding_utf8) {
        line_starts_.clear(); // offsets count the converted text
    }
    if (result.status == pugi::status_no_document_element) {
        throw Error{"{}: it holds neither XML nor JSON; save it again from Tiled", file_->string()};
    }
    if (result.encoding == pugi::encoding_utf8 && stray != std::string_view::npos) {
        throw Error{"{}: it is not UTF-8; save it as UTF-8", source_at(static_cast<std::ptrdiff_t>(stray)).text()};
    }
    if (!result) {
        const bool at_end = static_cast<std::size_t>(result.offset) >= last_tag;
        throw Error{"{}: broken XML ({}); {}", source_at(result.offset).text(), result.description(),
                    at_end ? "the file seems to be cut off" : "mend it, or save it again from Tiled"};
    }
}

Node Document::root(std::string_view expected) const {
    const Node root{*this, tree_.document_element()};
    if (!expected.empty() && root.name() != expected) {
        root.fail("expected a Tiled {}, but this file holds \"{:.40}\"", expected, root.name());
    }
    return root;
}

Source Document::source(pugi::xml_node element) const {
    for (; !element.empty(); element = element.parent()) {
        if (const pugi::xml_attribute first = element.first_attribute(); first.name() == json_line) {
            return {file_, first.as_int()};
        }
        if (!line_starts_.empty()) {
            return source_at(element.offset_debug());
        }
    }
    return {file_};
}

Source Document::source_at(std::ptrdiff_t offset) const {
    return {file_, static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin())};
}

void Document::spend(std::size_t bytes, pugi::xml_node element) const {
    if (!state_->budget.take(bytes)) {
        state_->budget.refuse(source(element), "split it, or save its tile layers as compressed Base64");
    }
}

} // namespace hooke::tiled
