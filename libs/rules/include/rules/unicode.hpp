#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slidestop {

/// Removes the first UTF-8 character from a text that is not empty, and returns it. Where the text
/// is not UTF-8 it removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

std::string to_utf8(char32_t character);

/// False for control characters, and for the invisible ones that reorder or break a line.
bool is_printable(char32_t character);

/// With a question mark for everything that is not printable UTF-8.
std::string printable(std::string_view text);

/// The terminal columns that it takes: 0 for a combining accent, 2 for CJK and emoji.
int display_width(char32_t character);
int display_width(std::string_view text);

}  // namespace slidestop
