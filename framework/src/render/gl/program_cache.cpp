#include "render/gl/program_cache.hpp"

#include <hooke/core/error.hpp>

namespace hooke {

void ProgramCache::sweep() {
    std::erase_if(effects_, [](const auto& entry) { return entry.second.file.expired(); });
}

const Program& ProgramCache::use(Variant variant, const Material& material) {
    if (material.shader) {
        ShaderFile& file = *material.shader->file;
        const Variant with_effect{.geometry = variant.geometry, .backdrop = variant.backdrop, .effect = true};
        Effect& effect = effects_[{&file, with_effect}];
        if (effect.revision != file.revision) {
            effect.file = material.shader->file;
            compile(with_effect, file, effect);
        }
        if (effect.program) {
            effect.program->use();
            const std::string_view mistyped = effect.program->set_uniforms(material.shader->names, material.uniforms);
            if (!mistyped.empty() && !file.reported) {
                file.report(Error{"{}: the uniform \"{}\" is set to a value of another type; a number fits float, int "
                                  "and bool, a Vec2 fits vec2, and a Color fits vec3 and vec4",
                                  file.path.string(), mistyped});
            }
            return *effect.program;
        }
    }
    const Program& program = built_in_.try_emplace(variant, variant).first->second;
    program.use();
    return program;
}

void ProgramCache::compile(Variant variant, ShaderFile& file, Effect& effect) {
    try {
        effect.program = Program{variant, file.text, file.path.string()};
        file.good_text = file.text;
    } catch (const Error& error) {
        file.report(error);
        if (!effect.program && !file.good_text.empty()) {
            effect.program = Program{variant, file.good_text, file.path.string()};
        }
    }
    effect.revision = file.revision;
}

} // namespace hooke
