#pragma once

namespace hooke {

/// Whether a line may end between two characters: after a word, or anywhere in Chinese and Japanese, which have no
/// spaces, so long as no punctuation is parted from its text.
bool may_break_between(char32_t before, char32_t after);

} // namespace hooke
