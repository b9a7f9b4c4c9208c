#pragma once

#include <string>
#include <string_view>

#include "i18n/language.hpp"

// The keys that the games name are Latin letters and digits, and must work on any keyboard.

namespace slidestop::i18n {

/// Maps a character of a non-Latin layout to the lower-case Latin letter on the same key: 'r' for
/// 'к'. A Latin or full-width letter maps to that letter; anything else is unchanged.
char32_t latin_key(char32_t typed);

/// Applies `latin_key` to each letter of a word: "menu" for "ьутг".
std::string latin_word(std::string_view typed);

/// The digit whose key types this character unshifted on a French, Belgian or Czech layout, or 0.
char32_t digit_key(char32_t typed);

/// 'y' or 'n' if `typed` begins the language's word for yes or no, otherwise 0. Call this before
/// `latin_key`: the Russian for "no" begins with the letter on the Y key.
char32_t answer_key(std::string_view typed, const Language& language);

}  // namespace slidestop::i18n
