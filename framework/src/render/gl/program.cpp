#include "render/gl/program.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace hooke {
namespace {

template <class GetLog>
std::string log_of(const GlName& object, GetLog get_log) {
    std::array<char, 4096> log{};
    get_log(object.get(), static_cast<GLsizei>(log.size()), nullptr, log.data());
    return log.data();
}

// The first error of a compiler's log, as `file:line: cause`.
Error compile_error(std::string_view file, const std::string& log) {
    const std::size_t word = std::min(lower_case(log).find("error"), log.size());
    const std::size_t start = log.rfind('\n', word) + 1;
    const std::string error = log.substr(start, log.find('\n', word) - start);
    // As Mesa writes it, then NVIDIA, then AMD, Intel, Apple and browsers.
    for (const char* const pattern : {"%*d:%d(%*d): error:%n", "%*d(%d) : error %*[^:]:%n", "ERROR: %*d:%d:%n"}) {
        int line = 0;
        int cause = 0;
        if (std::sscanf(error.c_str(), pattern, &line, &cause) == 1 && cause > 0) {
            return Error{"{}:{}: {}", file, line,
                         trimmed(std::string_view{error}.substr(static_cast<unsigned>(cause)))};
        }
    }
    return Error{"{}: {}", file, trimmed(log)};
}

GlName compiled(GLenum stage, const std::string& source, std::string_view file) {
    GlName shader = GlName::shader(stage);
    const char* const text = source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    GLint succeeded = GL_FALSE;
    glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &succeeded);
    if (succeeded == GL_FALSE) {
        throw compile_error(file, log_of(shader, glGetShaderInfoLog));
    }
    return shader;
}

// Sets a uniform of any type that a game can give. False if the value is not of that type.
bool assign_uniform(GLint location, GLenum type, const UniformValue& value) {
    const float* const parts = &value.parts.x;
    switch (type) {
    case GL_BOOL:
    case GL_FLOAT: glUniform1f(location, *parts); return value.count == 1;
    case GL_INT:
        glUniform1i(location, static_cast<GLint>(std::fmin(std::fmax(*parts, -2.0e9F), 2.0e9F)));
        return value.count == 1;
    case GL_FLOAT_VEC2: glUniform2fv(location, 1, parts); return value.count == 2;
    case GL_FLOAT_VEC3: glUniform3fv(location, 1, parts); return value.count == 4;
    case GL_FLOAT_VEC4: glUniform4fv(location, 1, parts); return value.count == 4;
    default: return false;
    }
}

} // namespace

Program::Program(Variant variant, std::string_view effect, std::string_view file) {
    const bool es = is_gl_es();
    const GlName vertex = compiled(GL_VERTEX_SHADER, vertex_source(variant, es), file);
    const GlName fragment = compiled(GL_FRAGMENT_SHADER, fragment_source(variant, es, effect), file);
    glAttachShader(name_.get(), vertex.get());
    glAttachShader(name_.get(), fragment.get());
    glLinkProgram(name_.get());
    GLint succeeded = GL_FALSE;
    glGetProgramiv(name_.get(), GL_LINK_STATUS, &succeeded);
    if (succeeded == GL_FALSE) {
        throw Error{"{}: {}; a shader must define `vec4 effect(vec2 uv)`, and each function that it calls", file,
                    trimmed(log_of(name_, glGetProgramInfoLog))};
    }
    use();
    find_uniforms();
}

std::string_view Program::set_uniforms(std::span<const std::string> names, std::span<const UniformValue> values) const {
    std::string_view mistyped;
    for (const Uniform& uniform : uniforms_) {
        const auto index = static_cast<std::size_t>(std::ranges::find(names, uniform.name) - names.begin());
        const bool given = index < values.size();
        if (!assign_uniform(uniform.location, uniform.type, given ? values[index] : UniformValue{}) && given) {
            mistyped = uniform.name;
        }
    }
    return mistyped;
}

void Program::find_uniforms() {
    const auto location_of = [this](const char* name) { return glGetUniformLocation(name_.get(), name); };
    pass_ = location_of("hk_pass");
    range_ = location_of("hk_range");
    glUniform1i(location_of("hk_page"), page_unit);
    glUniform1i(location_of("hk_backdrop"), backdrop_unit);
    glUniform1i(location_of("hk_cells"), cells_unit);
    glUniform1i(location_of("hk_tiles"), tiles_unit);

    GLint count = 0;
    glGetProgramiv(name_.get(), GL_ACTIVE_UNIFORMS, &count);
    for (GLuint index = 0; index < static_cast<GLuint>(count); ++index) {
        std::array<char, 1025> name{}; // GLSL's longest
        GLint length = 0;
        GLenum type = 0;
        glGetActiveUniform(name_.get(), index, static_cast<GLsizei>(name.size()), nullptr, &length, &type, name.data());
        if (!std::string_view{name.data()}.starts_with("hk_")) {
            uniforms_.push_back({name.data(), location_of(name.data()), type});
        }
    }
}

} // namespace hooke
