#pragma once

#include "render/gl/draw_call.hpp"
#include "render/gl/program.hpp"

#include <map>
#include <optional>
#include <utility>

namespace hooke {

/// The programs of one context, each compiled when it is first needed.
///
/// A fault in a shader goes to `ShaderFile::report`. Its last good version is drawn instead, or else no shader.
class ProgramCache {
public:
    /// Frees the programs of dead files.
    void sweep();
    /// Puts the program for a variant and a material's shader in use, with its uniforms.
    const Program& use(Variant variant, const Material& material);

private:
    struct Effect {
        std::weak_ptr<const ShaderFile> file; // also keeps another file from taking its address
        std::optional<unsigned> revision;
        std::optional<Program> program;
    };

    static void compile(Variant variant, ShaderFile& file, Effect& effect);

    std::map<Variant, Program> built_in_;
    std::map<std::pair<const ShaderFile*, Variant>, Effect> effects_;
};

} // namespace hooke
