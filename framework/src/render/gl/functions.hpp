#pragma once

#if defined(_WIN32) && !defined(APIENTRY)
#define APIENTRY __stdcall // keeps windows.h out
#endif
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

// Nothing links OpenGL. Within Hooke each of its names is a pointer, which hides the header's declaration.
// NOLINTBEGIN
// clang-format off
#define HOOKE_GL_FUNCTIONS(X) \
    X(glActiveTexture) X(glAttachShader) X(glBindBuffer) X(glBindFramebuffer) X(glBindTexture) X(glBindVertexArray) \
    X(glBlendFunc) X(glBlendFuncSeparate) X(glBlitFramebuffer) X(glBufferData) X(glClear) X(glClearColor) \
    X(glCompileShader) X(glCreateProgram) X(glCreateShader) X(glDeleteBuffers) X(glDeleteFramebuffers) \
    X(glDeleteProgram) X(glDeleteShader) X(glDeleteTextures) X(glDeleteVertexArrays) X(glDisable) X(glDrawArrays) \
    X(glDrawArraysInstanced) X(glEnable) X(glEnableVertexAttribArray) X(glFramebufferTexture2D) X(glGenBuffers) \
    X(glGenFramebuffers) X(glGenTextures) X(glGenVertexArrays) X(glGetActiveUniform) X(glGetError) X(glGetIntegerv) \
    X(glGetProgramInfoLog) X(glGetProgramiv) X(glGetShaderInfoLog) X(glGetShaderiv) X(glGetString) \
    X(glGetUniformLocation) X(glLinkProgram) X(glReadPixels) X(glScissor) X(glShaderSource) X(glTexImage2D) \
    X(glTexParameteri) X(glTexSubImage2D) X(glUniform1f) X(glUniform1i) X(glUniform2fv) X(glUniform3fv) \
    X(glUniform4fv) X(glUseProgram) X(glVertexAttribDivisor) X(glVertexAttribPointer) X(glViewport)
// clang-format on

namespace hooke {

#define HOOKE_DECLARE(name) inline decltype(&::name) name = nullptr;
HOOKE_GL_FUNCTIONS(HOOKE_DECLARE)
#undef HOOKE_DECLARE
// NOLINTEND

/// Looks the functions up. Call it with each new context current, since SDL may have loaded the driver anew.
void load_gl_functions();

/// Whether the current context is OpenGL ES, as WebGL is.
bool is_gl_es();

} // namespace hooke
