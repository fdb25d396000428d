#include "app/api/outputs.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <fstream>
#include <string>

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
        require_writable(output);
        inputs.push_back(output);
    }
}

void require_replaceable(const std::filesystem::path& output, std::string_view kind, std::string_view opening) {
    std::error_code missing;
    if (std::filesystem::file_size(output, missing) == 0 || missing) {
        return;
    }
    std::string first(opening.size(), '\0');
    std::ifstream{output, std::ios::binary}.read(first.data(), std::ssize(first));
    if (first != opening) {
        throw Error{"{}: it would overwrite a file that is not {}; give it another name, or remove that file",
                    output.string(), kind};
    }
}

} // namespace hooke
