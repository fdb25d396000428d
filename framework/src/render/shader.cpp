#include "render/shader_state.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <algorithm>
#include <cctype>
#include <utility>

namespace hooke {
namespace {

constexpr std::size_t shader_bytes_limit = std::size_t{1} << 20U;

// The words between each `uniform TYPE` and its semicolon. A compiler would not list those that go unused.
std::vector<std::string> uniforms_in(std::string_view text) {
    const auto in_word = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    std::vector<std::string> names;
    int since_keyword = 0;
    const char* const text_end = text.data() + text.size();
    for (const char* start = text.data(); start != text_end;) {
        const char* const end = std::max(std::find_if_not(start, text_end, in_word), start + 1);
        const std::string_view word{std::exchange(start, end), end};
        if (word == "uniform" || word == ";") {
            since_keyword = word == ";" ? 0 : 1;
        } else if (since_keyword > 0 && in_word(static_cast<unsigned char>(word.front())) && ++since_keyword > 2) {
            names.emplace_back(word);
        }
    }
    return names;
}

ShaderState& state_of(const Shader& shader) {
    if (!shader) {
        throw Error{"an empty Shader was used; assign it the result of assets().shader() first"};
    }
    return *shader.state();
}

void set_uniform(ShaderState& state, std::string_view name, const UniformValue& value) {
    const auto found = std::ranges::find(state.names, name);
    if (found != state.names.end()) {
        state.values[static_cast<std::size_t>(found - state.names.begin())] = value;
        return;
    }
    const std::vector<std::string> declared = uniforms_in(state.file->text);
    if (std::ranges::find(declared, name) == declared.end()) {
        state.file->report(Error{"{}: it has no uniform \"{}\"; {}", state.file->path.string(), name,
                                 declared.empty() ? "declare it at the top" : suggest(name, declared)});
    }
    state.names.emplace_back(name);
    state.values.push_back(value);
}

} // namespace

void ShaderFile::read() {
    const std::string bytes = read_file(path, shader_bytes_limit);
    if (bytes.find('\0') != std::string::npos) {
        throw Error{"{}: it is not plain text; save it as UTF-8", path.string()};
    }
    text = bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    ++revision;
    reported = false;
}

void ShaderFile::report(const Error& fault) {
    if (!*on_fault) {
        throw Error{fault};
    }
    if (!std::exchange(reported, true)) {
        (*on_fault)(path, fault);
    }
}

void Shader::set(std::string_view uniform, float value) const {
    set_uniform(state_of(*this), uniform, {{value, 0.0F, 0.0F, 0.0F}, 1});
}

void Shader::set(std::string_view uniform, Vec2 value) const {
    set_uniform(state_of(*this), uniform, {{value, 0.0F, 0.0F}, 2});
}

void Shader::set(std::string_view uniform, Color value) const {
    set_uniform(state_of(*this), uniform, {glm::vec4{value.r, value.g, value.b, value.a} / 255.0F, 4});
}

Shader Shader::clone() const { return Shader{std::make_shared<ShaderState>(state_of(*this))}; }

} // namespace hooke
