// Brush::marks: the letters that stand for each seat.

#include <fmt/format.h>

#include <algorithm>

#include "ascii_fallback.hpp"
#include "base/unicode.hpp"
#include "view/brush.hpp"

namespace slidestop::view {
namespace {

/// The name's letters and digits that the canvas can show, one per string.
std::vector<std::string> letters_of(std::string_view name, Glyphs glyphs) {
  std::vector<std::string> letters;
  while (!name.empty()) {
    const std::u32string form = stable_width_form(take_grapheme(name));
    if (form.empty() || display_width(form[0]) == 0) continue;
    const char32_t letter = ascii_fallback(form[0], glyphs);
    const char32_t small = to_lower_case(letter);
    if (letter > 0xbf || (small >= U'a' && small <= U'z') || (small >= U'0' && small <= U'9')) {
      letters.push_back(to_utf8(letter));
    }
  }
  return letters;
}

/// Possible marks, best first. A name that ends in a number, such as "Easy 2", prefers that digit.
std::vector<std::string> candidates(std::vector<std::string> letters, bool is_shared, int columns) {
  if (letters.empty()) return {};
  const std::string initial = with_capital(letters[0]);
  letters.erase(letters.begin());
  if (!letters.empty() && letters.back()[0] >= '0' && letters.back()[0] <= '9') {
    std::rotate(letters.begin(), letters.end() - 1, letters.end());
  }
  std::vector<std::string> marks;
  if (is_shared && columns > 1) {
    for (const std::string& letter : letters) marks.push_back(initial + letter);
  }
  marks.push_back(initial);
  for (const std::string& letter : letters) marks.push_back(with_capital(letter));
  return marks;
}

}  // namespace

std::vector<std::string> Brush::marks(std::span<const Seat> seats, int columns) const {
  std::vector<std::vector<std::string>> names;
  std::vector<std::string> initials;
  for (const Seat& seat : seats) {
    names.push_back(letters_of(translate(shown_name(seat)), canvas.glyphs()));
    initials.push_back(names.back().empty() ? "" : with_capital(names.back()[0]));
  }
  std::vector<std::string> taken;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    auto marks = candidates(names[seat], std::ranges::count(initials, initials[seat]) > 1, columns);
    for (std::size_t more = 0; more < 2 * names.size(); ++more) {
      marks.push_back(fmt::to_string((seat + more) % 9 + 1));
    }
    taken.push_back(*std::ranges::find_if(marks, [&](const std::string& mark) {
      const bool is_others_initial =
          mark != initials[seat] && std::ranges::count(initials, mark) > 0;
      return display_width(mark) <= columns && !is_others_initial &&
             std::ranges::count(taken, mark) == 0;
    }));
  }
  return taken;
}

}  // namespace slidestop::view
