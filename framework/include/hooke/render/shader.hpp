#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace hooke {

class Error;
struct ShaderState;

/// Is told that a shader's file does not compile, or does not fit its uniforms.
using ShaderFaultHandler = std::function<void(const std::filesystem::path& file, const Error& fault)>;

/// A handle to a fragment shader from `GraphicsCache::shader`, and to the values of its uniforms. It needs no window.
///
/// Its file defines `vec4 effect(vec2 uv)`, and is compiled when first drawn with. See docs/effects.md.
class Shader {
public:
    /// No shader.
    Shader() = default;
    /// A handle to `state`.
    explicit Shader(std::shared_ptr<ShaderState> state) : state_{std::move(state)} {}

    /// Whether there is a shader.
    explicit operator bool() const { return state_ != nullptr; }

    /// Sets a `float`, `int` or `bool` uniform for all that is drawn from now on. Throws `Error` if there is none.
    void set(std::string_view uniform, float value) const;
    /// Sets a `vec2`.
    void set(std::string_view uniform, Vec2 value) const;
    /// Sets a `vec4`, or a `vec3` without the alpha. Each part is 0 to 1.
    void set(std::string_view uniform, Color value) const;
    /// The same file with uniforms of its own, which start at these values.
    Shader clone() const;

    /// The file and the values, for the renderer.
    const std::shared_ptr<ShaderState>& state() const { return state_; }

    bool operator==(const Shader&) const = default;

private:
    std::shared_ptr<ShaderState> state_;
};

} // namespace hooke
