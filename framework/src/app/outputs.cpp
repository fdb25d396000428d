#include "app/outputs.hpp"

#include <hooke/core/error.hpp>

namespace hooke {

void prepare_outputs(std::initializer_list<std::filesystem::path> outputs, std::vector<std::filesystem::path> inputs) {
    namespace fs = std::filesystem;
    for (const fs::path& output : outputs) {
        std::error_code left_to_the_write;
        if (output.empty() || fs::is_other(output, left_to_the_write)) { // a device or a pipe loses nothing
            continue;
        }
        if (fs::is_directory(output, left_to_the_write)) {
            throw Error{"{}: it is a folder; name a file to write", output.string()};
        }
        const auto real = [&](const fs::path& file) {
            return fs::weakly_canonical(fs::absolute(file), left_to_the_write);
        };
        for (const fs::path& used : inputs) {
            if (!used.empty() && (fs::equivalent(used, output, left_to_the_write) || real(used) == real(output))) {
                throw Error{"{}: it would overwrite an input or another output; give it another name", output.string()};
            }
        }
        fs::create_directories(output.parent_path(), left_to_the_write);
        inputs.push_back(output);
    }
}

} // namespace hooke
