#include "controller/windows.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::controller {
namespace {

/// Removes from the word as much as fits in the columns, and at least one character.
std::string_view take_columns(std::string_view& word, int columns) {
  const std::string_view whole = word;
  for (std::string_view rest = word; !rest.empty(); word = rest) {
    columns -= display_width(take_character(rest).value_or(U'?'));
    if (columns < 0 && word.size() < whole.size()) break;
  }
  return whole.substr(0, whole.size() - word.size());
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, int columns) {
  std::vector<std::string> lines;
  if (text.empty()) return lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    lines.emplace_back();
    for (std::string_view word : words(paragraph)) {
      while (!word.empty()) {
        const std::string_view piece = take_columns(word, columns);
        const bool fits = display_width(lines.back()) + 1 + display_width(piece) <= columns;
        if (!lines.back().empty() && !fits) lines.emplace_back();
        if (!lines.back().empty()) lines.back() += ' ';
        lines.back() += piece;
      }
    }
  }
  return lines;
}

}  // namespace slidestop::controller
