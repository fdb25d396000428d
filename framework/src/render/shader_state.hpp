#pragma once

#include <hooke/render/shader.hpp>

#include <glm/vec4.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace hooke {

/// A shader's file, as it was last read.
struct ShaderFile {
    std::filesystem::path path;
    std::shared_ptr<const ShaderFaultHandler> on_fault;
    std::string text;
    std::string good_text; ///< The last that compiled.
    unsigned revision = 0; ///< Counts readings.
    bool reported = false; ///< Whether `on_fault` has been told of a fault in this revision.

    /// Reads the file. Throws `Error`.
    void read();
    /// Tells `on_fault` of a revision's first fault. Throws the fault if that is empty.
    void report(const Error& fault);
};

/// What a game has set a uniform to.
struct UniformValue {
    glm::vec4 parts{};
    int count = 0; ///< Of the parts that were given.

    bool operator==(const UniformValue&) const = default;
};

/// What a `Shader` is a handle to.
struct ShaderState {
    std::shared_ptr<ShaderFile> file;
    std::vector<std::string> names; ///< Of the uniforms that have been set. It only grows.
    std::vector<UniformValue> values;
};

} // namespace hooke
