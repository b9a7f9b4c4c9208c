#include "i18n/text_layout.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace slidestop::i18n {
namespace {

char32_t first_of(std::string_view grapheme) { return take_character(grapheme).value_or(U'?'); }

bool may_break_between(char32_t before, char32_t after) {
  if (before == U' ') return true;
  if (before >= U'0' && before <= U'9') return false;  // A number stays with its unit.
  return (is_ideographic(before) || is_ideographic(after)) && after != U' ' &&
         !is_closing_punctuation(after) && !is_opening_punctuation(before);
}

/// The length of the first line in bytes; at least one grapheme.
std::size_t line_length(std::string_view text, int columns) {
  std::size_t last_break = 0;
  char32_t before = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    const std::string_view grapheme = take_grapheme(rest);
    const char32_t character = first_of(grapheme);
    if (start > 0 && may_break_between(before, character)) last_break = start;
    columns -= display_width(grapheme);
    if (columns < 0 && start > 0 && character != U' ') return last_break > 0 ? last_break : start;
    before = character;
  }
  return text.size();
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, int columns) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, line_length(text, columns));
    text.remove_prefix(line.size());
    lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

std::string shortened(std::string_view text, int columns) {
  if (display_width(text) <= columns) return std::string(text);
  std::string kept;
  for (int room = columns - 1; !text.empty();) {
    const std::string_view grapheme = take_grapheme(text);
    room -= display_width(grapheme);
    if (room < 0) break;
    kept += grapheme;
  }
  return columns < 1 ? "" : kept + "…";
}

std::string_view fitting_suffix(std::string_view text, int columns) {
  for (int excess = display_width(text) - columns; excess > 0 && !text.empty();) {
    excess -= display_width(take_grapheme(text));
  }
  return text;
}

std::string padded(std::string_view text, int columns, bool to_the_right) {
  std::string line(std::max(0, columns - display_width(text)), ' ');
  return line.insert(to_the_right ? line.size() : 0, text);
}

std::vector<std::string> tabulated(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(row[column]));
    }
  }
  std::vector<std::string> lines;
  for (const auto& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += padded(row[column], widths[column] + (column == 0 ? 0 : 2), column > 0);
    }
  }
  return lines;
}

}  // namespace slidestop::i18n
