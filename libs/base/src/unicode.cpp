#include "base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "base/text.hpp"

namespace slidestop {
namespace {

constexpr char32_t first_regional_letter = 0x1f1e6;

/// utf8proc sorts a run of combining marks in quadratic time, so it gets no more than this at once.
constexpr std::size_t max_normalised_bytes = 256;

bool is_printable_ascii(char letter) { return letter >= ' ' && letter <= '~'; }

/// A fast path that avoids the Unicode tables: every frame measures a lot of ASCII text.
bool starts_with_lone_ascii(std::string_view text) {
  return !text.empty() && is_printable_ascii(text[0]) &&
         (text.size() == 1 || is_printable_ascii(text[1]));
}

utf8proc_int32_t code_of(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(code_of(character));
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_emoji(char32_t character) {
  return properties_of(character).boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

bool is_regional_letter(char32_t character) {
  return properties_of(character).boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR;
}

/// Modifiers change how the preceding character looks, and some terminals then draw it wider.
bool is_presentation_modifier(char32_t character) {
  const bool is_skin_tone = character >= 0x1f3fb && character <= 0x1f3ff;
  const bool is_selector = character >= 0xfe00 && character <= 0xfe0f;
  const int category = properties_of(character).category;
  return is_skin_tone || is_selector || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ME;
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  if (starts_with_lone_ascii(text)) return std::exchange(text, text.substr(1)).front();
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? std::optional(static_cast<char32_t>(code)) : std::nullopt;
}

std::string_view take_grapheme(std::string_view& text) {
  if (starts_with_lone_ascii(text)) return std::exchange(text, text.substr(1)).substr(0, 1);
  const std::string_view whole = text;
  utf8proc_int32_t state = 0;
  auto last = take_character(text);
  for (std::string_view rest = text; last && !rest.empty(); text = rest) {
    const auto next = take_character(rest);
    if (!next || utf8proc_grapheme_break_stateful(code_of(*last), code_of(*next), &state)) break;
    last = next;
  }
  return whole.substr(0, whole.size() - text.size());
}

std::string to_utf8(char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(code_of(character), bytes.data())};
}

bool is_printable(char32_t character) {
  if (!utf8proc_codepoint_valid(code_of(character))) return false;
  const utf8proc_property_t& properties = properties_of(character);
  // Of the control characters, the soft hyphen and the zero-width space are harmless.
  const bool is_control = properties.boundclass == UTF8PROC_BOUNDCLASS_CONTROL ||
                          properties.category == UTF8PROC_CATEGORY_CC;
  const bool is_harmless = properties.bidi_class == UTF8PROC_BIDI_CLASS_BN &&
                           properties.category == UTF8PROC_CATEGORY_CF && character != 0xfeff;
  return !is_control || is_harmless;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (; starts_with_lone_ascii(text); text.remove_prefix(1)) safe += text.front();
  while (!text.empty()) {
    const auto character = take_character(text);
    safe += character && is_printable(*character) ? to_utf8(*character) : "?";
  }
  return safe;
}

int display_width(char32_t character) {
  if (character < 0x300) return 1;
  // Terminals give a cell to the vowel signs of Indian scripts, though utf8proc does not.
  if (properties_of(character).category == UTF8PROC_CATEGORY_MC) return 1;
  return utf8proc_charwidth(code_of(character));
}

int display_width(std::string_view text) {
  int width = 0;
  for (; starts_with_lone_ascii(text); text.remove_prefix(1)) ++width;
  while (!text.empty()) {
    for (const char32_t character : stable_width_form(take_grapheme(text))) {
      width += display_width(character);
    }
  }
  return width;
}

std::u32string stable_width_form(std::string_view grapheme) {
  std::u32string form;
  if (grapheme.size() == 1) return form += take_character(grapheme).value_or(U'?');
  // Composing turns Korean letters into syllables, and most accents into one character.
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      grapheme.size() > max_normalised_bytes ? nullptr
                                             : utf8proc_NFC(bytes_of(std::string(grapheme))),
      std::free);
  if (composed) grapheme = reinterpret_cast<const char*>(composed.get());
  while (!grapheme.empty() && (form.empty() || !is_emoji(form.back()))) {
    const char32_t character = take_character(grapheme).value_or(U'?');
    if (is_regional_letter(character)) {
      form += U'A' + (character - first_regional_letter);
    } else if (!is_presentation_modifier(character) ||
               (form.empty() && display_width(character) > 0)) {
      form += character;
    }
  }
  return form;
}

std::string case_folded(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE |
                                                          UTF8PROC_COMPAT | UTF8PROC_IGNORE);
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; }))
    return lower_case(text);
  std::string folded;
  for (std::string_view rest = text; !text.empty(); text = rest) {
    while (!rest.empty() && text.size() - rest.size() < max_normalised_bytes) take_character(rest);
    text.remove_suffix(rest.size());
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    folded += length < 0 ? lower_case(text) : std::string(bytes, bytes + length);
  }
  return folded;
}

std::string with_capital(std::string_view text) {
  std::string_view rest = text;
  const auto first = text.empty() ? std::nullopt : take_character(rest);
  if (!first) return std::string(text);
  return to_utf8(static_cast<char32_t>(utf8proc_totitle(code_of(*first)))).append(rest);
}

char32_t base_character(char32_t character) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
  std::array<utf8proc_int32_t, 4> parts{};
  const auto count =
      utf8proc_decompose_char(code_of(character), parts.data(), parts.size(), options, nullptr);
  return count > 0 && count <= std::ssize(parts) ? static_cast<char32_t>(parts[0]) : character;
}

char32_t to_lower_case(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(code_of(character)));
}

bool is_ideographic(char32_t character) {
  return display_width(character) == 2 && !is_emoji(character);
}

bool is_closing_punctuation(char32_t character) {
  const int category = properties_of(character).category;
  return category == UTF8PROC_CATEGORY_PE || category == UTF8PROC_CATEGORY_PF ||
         category == UTF8PROC_CATEGORY_PO;
}

bool is_opening_punctuation(char32_t character) {
  const int category = properties_of(character).category;
  return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI;
}

}  // namespace slidestop
