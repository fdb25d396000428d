#pragma once

#include <filesystem>
#include <initializer_list>
#include <vector>

namespace hooke {

/// Readies the files that a program was told to write, before it does any work. Empty names are passed over.
///
/// Makes their folders. Throws `Error` if one is a folder itself, or the same file as an input or another output.
void prepare_outputs(std::initializer_list<std::filesystem::path> outputs, std::vector<std::filesystem::path> inputs);

} // namespace hooke
