#pragma once

#include "render/gl/glsl.hpp"
#include "render/gl/name.hpp"
#include "render/shader_state.hpp"

#include <span>
#include <string>
#include <vector>

namespace hooke {

/// One compiled variant of the built-in GLSL.
class Program {
public:
    /// Compiles it, with a game's `effect` if the variant has one. Throws `Error`, with `file` and the line.
    explicit Program(Variant variant, std::string_view effect = {}, std::string_view file = "Hooke's own shader");

    /// Makes it the program that draws.
    void use() const { glUseProgram(name_.get()); }
    /// Sets the four `vec4` that describe the pass. Like the others that set, it needs the program to be in use.
    void set_pass(std::span<const glm::vec4, 4> values) const { glUniform4fv(pass_, 4, &values[0].x); }
    /// Sets the four `vec4` that describe a range of tiles.
    void set_range(std::span<const glm::vec4, 4> values) const { glUniform4fv(range_, 4, &values[0].x); }
    /// Sets the effect's uniforms, and zeroes those that have no value. Returns the name of one of the wrong type.
    std::string_view set_uniforms(std::span<const std::string> names, std::span<const UniformValue> values) const;

private:
    struct Uniform {
        std::string name;
        GLint location = -1;
        GLenum type = 0;
    };

    void find_uniforms();

    GlName name_ = GlName::program();
    GLint pass_ = -1;
    GLint range_ = -1;
    std::vector<Uniform> uniforms_; // the effect's
};

} // namespace hooke
