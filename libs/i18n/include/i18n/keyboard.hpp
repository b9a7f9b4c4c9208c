#pragma once

#include <string>
#include <string_view>

#include "i18n/language.hpp"

// The keys that the games name are Latin letters and digits, and must work on any keyboard.

namespace slidestop::i18n {

/// The small Latin letter on the key that types this one in a non-Latin layout: 'r' for 'к'. For a
/// Latin letter, or a full-width one, it is that letter; anything else stays as it is.
char32_t latin_key(char32_t typed);

/// The same for each letter of a typed word: "menu" for "ьутг".
std::string latin_word(std::string_view typed);

/// The digit on the key that types this with no Shift on a French, Belgian or Czech keyboard, or 0.
char32_t digit_key(char32_t typed);

/// 'y' or 'n' if this begins the language's word for yes or no, or 0. Ask it before `latin_key`,
/// because the Russian for no begins with the letter that is on the key Y.
char32_t answer_key(std::string_view typed, const Language& language);

}  // namespace slidestop::i18n
