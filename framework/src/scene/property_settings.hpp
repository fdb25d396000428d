#pragma once

#include <hooke/core/error.hpp>
#include <hooke/core/schema.hpp>
#include <hooke/core/text.hpp>
#include <hooke/level/properties.hpp>

#include <string>

namespace hooke {

/// Runs `action`, and begins any error with the place where its cause was written.
template <class Action>
void with_source(const Source& source, Action action) {
    try {
        action();
    } catch (const Error& error) {
        throw Error{"{}: {}", source.text(), error.what()};
    }
}

/// A property's name in lower case. LDtk's names cannot hold a dot, so `camera_zoom` gives `camera.zoom`.
inline std::string setting_named(const Property& property, const Schema& schema) {
    std::string name = lower_case(trimmed(property.name));
    for (std::size_t at = name.find('_'); at != std::string::npos; at = name.find('_', at + 1)) {
        name[at] = '.';
        if (schema.find(name)) {
            break;
        }
        name[at] = '_';
    }
    return name;
}

} // namespace hooke
