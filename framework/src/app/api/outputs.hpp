#pragma once

#include <filesystem>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace hooke {

/// Readies the files that a program was told to write, before it does any work. Empty names are passed over.
///
/// Makes their folders. Throws `Error` if one cannot be written, or is the same file as an input or another output.
void prepare_outputs(std::initializer_list<std::filesystem::path> outputs, std::vector<std::filesystem::path> inputs);

/// Throws `Error` if `output` holds something that does not begin as `opening` does, and so is not an earlier `kind`.
///
/// A game may load any file at any time, so a list of its inputs cannot keep them safe.
void require_replaceable(const std::filesystem::path& output, std::string_view kind, std::string_view opening);

} // namespace hooke
