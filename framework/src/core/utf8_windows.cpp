// libstdc++ 12 turns text into a path with mbrtowc, which on Windows knows no UTF-8. The linker sends those calls here.
#if defined(__MINGW32__) && __GNUC__ < 13

#include <bit>
#include <cstddef>
#include <cwchar>

// Gives one unit of UTF-16. Of four bytes, the first three give the high surrogate, and `state` keeps the rest of them.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size, std::mbstate_t* state) {
    constexpr auto invalid = static_cast<std::size_t>(-1);
    constexpr auto incomplete = static_cast<std::size_t>(-2);
    if (text == nullptr) {
        return 0;
    }
    const auto byte = [text](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    const bool low_half = state != nullptr && *state != 0;
    const int ones = size == 0 ? 0 : std::countl_one(byte(0));
    const std::size_t length = low_half || ones == 0 ? 1 : ones == 2 ? 2 : 3;
    if (size < length) {
        return incomplete;
    }
    if (ones > 4 || (ones == 1) != low_half || (ones == 4 && state == nullptr)) {
        return invalid;
    }
    int bits = byte(0) & (0x7F >> ones);
    for (std::size_t index = 1; index < length; ++index) {
        if (std::countl_one(byte(index)) != 1) {
            return invalid;
        }
        bits = bits << 6 | (byte(index) & 0x3F);
    }
    if (low_half) {
        bits |= *state;
        *state = 0;
    } else if (ones == 4) {
        *state = 0xDC00 | (bits & 0xF) << 6;
        bits = 0xD800 + (bits >> 4) - 0x40;
    }
    if (unit != nullptr) {
        *unit = static_cast<wchar_t>(bits);
    }
    return bits == 0 ? 0 : length;
}

#endif
