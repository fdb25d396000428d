#pragma once

#include <string_view>

namespace hooke {

/// The whole pages that an Ogg file starts with. Throws `Error` if one's checksum is wrong: stb_vorbis checks none,
/// and can crash on damage.
std::string_view checked_ogg_pages(std::string_view bytes);

} // namespace hooke
