#include "level/tiled/templates.hpp"

#include "level/tiled/read_object.hpp"

namespace hooke::tiled {

std::filesystem::path locate(const Node& node, const char* attribute, std::string_view what) {
    std::filesystem::path file = node.file(attribute);
    if (std::error_code fault; !std::filesystem::is_regular_file(file, fault)) {
        node.fail("the {} {} is missing; put it there, or locate it again in Tiled", what, file.string());
    }
    return file;
}

Object Templates::object(const Node& node) {
    return node.text("template").empty() ? read_object(node) : read_object(node, template_of(node));
}

const Object& Templates::template_of(const Node& instance) {
    const auto [entry, is_new] = known_.try_emplace(instance.file("template"));
    if (is_new) {
        const Document document{files_->emplace_back(locate(instance, "template", "template")), instance.state()};
        const Node root = document.root("template");
        const Node node = root.child("object");
        if (!node) {
            root.fail("this template holds no object; save it again from Tiled");
        }
        if (node.has("template")) {
            node.fail("a template cannot name another template, or itself; remove its \"template\"");
        }
        entry->second = read_object(node);
        entry->second.tile = find_tile_ ? find_tile_(root, node) : Cell{};
    }
    return entry->second;
}

} // namespace hooke::tiled
