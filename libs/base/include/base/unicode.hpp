#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slidestop {

/// Removes and returns the first code point. On invalid UTF-8, removes one byte and returns
/// nullopt. The text must not be empty.
std::optional<char32_t> take_character(std::string_view& text);

/// Removes and returns the first grapheme cluster, such as a letter with its accents or an emoji
/// sequence. The text must not be empty.
std::string_view take_grapheme(std::string_view& text);

std::string to_utf8(char32_t character);

/// False for control characters, and for the invisible ones that reorder or break a line.
bool is_printable(char32_t character);

/// Replaces everything that is not printable UTF-8 with a question mark.
std::string printable(std::string_view text);

/// Width in terminal columns: 0 for a combining accent, 2 for CJK and emoji.
int display_width(char32_t character);
int display_width(std::string_view text);

/// Reduces a grapheme to a form whose width all terminals agree on. An emoji with joiners or a skin
/// tone becomes its first character, and a flag becomes its letters.
std::u32string stable_width_form(std::string_view grapheme);

/// Case-folds and normalises text in any script, for comparison. Full-width characters become plain
/// ones, and invisible ones are dropped.
std::string case_folded(std::string_view text);

/// With its first letter in upper case, in any script.
std::string with_capital(std::string_view text);

/// The plain character behind an accented or full-width one: 'a' for 'à' or 'ａ'.
char32_t base_character(char32_t character);
char32_t to_lower_case(char32_t character);

/// Whether a line may break beside the character without a space, as in Chinese.
bool is_ideographic(char32_t character);

/// Closing punctuation must not begin a line, and opening punctuation must not end one.
bool is_closing_punctuation(char32_t character);
bool is_opening_punctuation(char32_t character);

}  // namespace slidestop
