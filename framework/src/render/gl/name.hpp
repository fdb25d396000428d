#pragma once

#include "render/gl/functions.hpp"

#include <utility>

namespace hooke {

/// Owns an OpenGL object. Its context must be current when it ends.
class GlName {
public:
    /// Owns nothing.
    GlName() = default;
    GlName(GlName&& other) noexcept : name_{std::exchange(other.name_, 0)}, release_{other.release_} {}
    GlName& operator=(GlName&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~GlName() {
        if (name_ != 0) {
            release_(name_);
        }
    }

    static GlName buffer() {
        return generated(glGenBuffers, [](GLuint name) { glDeleteBuffers(1, &name); });
    }
    static GlName framebuffer() {
        return generated(glGenFramebuffers, [](GLuint name) { glDeleteFramebuffers(1, &name); });
    }
    static GlName texture() {
        return generated(glGenTextures, [](GLuint name) { glDeleteTextures(1, &name); });
    }
    static GlName vertex_array() {
        return generated(glGenVertexArrays, [](GLuint name) { glDeleteVertexArrays(1, &name); });
    }
    static GlName program() {
        return {glCreateProgram(), [](GLuint name) { glDeleteProgram(name); }};
    }
    static GlName shader(GLenum stage) {
        return {glCreateShader(stage), [](GLuint name) { glDeleteShader(name); }};
    }

    /// What OpenGL knows it by; zero for nothing.
    GLuint get() const { return name_; }

private:
    using Release = void (*)(GLuint);

    GlName(GLuint name, Release release) : name_{name}, release_{release} {}

    template <class Generate>
    static GlName generated(Generate generate, Release release) {
        GLuint name = 0;
        generate(1, &name);
        return {name, release};
    }

    GLuint name_ = 0;
    Release release_ = nullptr;
};

} // namespace hooke
