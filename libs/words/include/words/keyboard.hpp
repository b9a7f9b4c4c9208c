#pragma once

#include <string>
#include <string_view>

// The keys that the games name are Latin letters and digits, and must work on any keyboard.

namespace slidestop::wording {

/// The small Latin letter on the key that types this one in a non-Latin layout: 'r' for 'к'. For a
/// Latin letter, or a full-width one, it is that letter; anything else stays as it is.
char32_t latin_key(char32_t typed);

/// The same for each letter of a typed word: "menu" for "ьутг".
std::string latin_word(std::string_view typed);

/// The digit on the key that types this with no Shift on a French, Belgian or Czech keyboard, or 0.
char32_t digit_key(char32_t typed);

}  // namespace slidestop::wording
