#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slidestop {

/// Removes the first UTF-8 character from a text that is not empty, and returns it. Where the text
/// is not UTF-8 it removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

/// Removes and returns what a reader takes for the first character: a letter with its accents, or
/// an emoji with all that is joined to it. The text must not be empty.
std::string_view take_grapheme(std::string_view& text);

std::string to_utf8(char32_t character);

/// False for control characters, and for the invisible ones that reorder or break a line.
bool is_printable(char32_t character);

/// With a question mark for everything that is not printable UTF-8.
std::string printable(std::string_view text);

/// The terminal columns that it takes: 0 for a combining accent, 2 for CJK and emoji.
int display_width(char32_t character);
int display_width(std::string_view text);

/// The part of a grapheme on whose width all terminals agree. Of a joined or toned emoji that is
/// its first character, and of a flag its letters.
std::u32string steady_form(std::string_view grapheme);

/// Equal for texts that differ only in letter case or in normal form, in any script.
std::string folded(std::string_view text);

/// With its first letter in upper case, in any script.
std::string with_capital(std::string_view text);

/// The plain character behind an accented or full-width one: 'a' for 'à' or 'ａ'.
char32_t base_of(char32_t character);
char32_t small_letter(char32_t character);

/// Whether a line may break beside it with no space, as in Chinese.
bool is_ideographic(char32_t character);

/// Whether it is punctuation that must not begin a line, or that must not end one.
bool is_closing_punctuation(char32_t character);
bool is_opening_punctuation(char32_t character);

}  // namespace slidestop
