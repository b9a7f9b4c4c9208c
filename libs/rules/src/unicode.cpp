#include "rules/unicode.hpp"

#include <array>
#include <bit>
#include <clocale>
#include <cwchar>

namespace slidestop {
namespace {

constexpr char32_t last_character = 0x10ffff;

/// Widths must not depend on the user's locale, which may not know UTF-8.
locale_t utf8_locale() {
  static const locale_t locale = [] {
    const locale_t neutral = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return neutral != nullptr ? neutral : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
  }();
  return locale;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() < length - 1) return std::nullopt;

  char32_t character = lead & (0x7fU >> length);
  for (const char byte : text.substr(0, length - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    character = character << 6 | (byte & 0x3f);
  }
  const bool surrogate = character >= 0xd800 && character <= 0xdfff;
  if (surrogate || character < smallest_of_length[length] || character > last_character) {
    return std::nullopt;
  }
  text.remove_prefix(length - 1);
  return character;
}

std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int length = 2 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  std::string bytes(length, '\0');
  for (int index = length - 1; index > 0; --index, character >>= 6) {
    bytes[index] = static_cast<char>(0x80 | (character & 0x3f));
  }
  bytes[0] = static_cast<char>(0xff00 >> length | character);
  return bytes;
}

bool is_printable(char32_t character) {
  const auto within = [&](char32_t low, char32_t high) {
    return character >= low && character <= high;
  };
  const bool control = character < 0x20 || within(0x7f, 0x9f);
  const bool reorders = within(0x200e, 0x200f) || within(0x2028, 0x202e) ||
                        within(0x2066, 0x2069) || character == 0x61c;
  return !control && !reorders && character != 0xfeff && character <= last_character;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto character = take_character(text);
    safe += character && is_printable(*character) ? to_utf8(*character) : "?";
  }
  return safe;
}

int display_width(char32_t character) {
  if (character < 0x300) return 1;
  const locale_t previous = uselocale(utf8_locale());
  const int width = wcwidth(static_cast<wchar_t>(character));
  uselocale(previous);
  return width < 0 ? 1 : width;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += display_width(take_character(text).value_or(U'?'));
  return width;
}

}  // namespace slidestop
