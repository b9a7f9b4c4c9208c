#include "reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/tools/page_text.hpp"
#include "rules/cantstop/pairing.hpp"
#include "tutor/texts.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// Takes `6 7 8`, `6,7,8`, `6+7+8` or `6-7-8`. Returns the columns lowest first.
Result<std::vector<int>> parse_columns(const std::vector<std::string>& operands) {
  const std::string typed = fmt::to_string(fmt::join(operands, " "));
  std::string text = typed;
  std::ranges::replace_if(
      text, [](char letter) { return letter == ',' || letter == '+' || letter == '-'; }, ' ');
  std::vector<std::string_view> parts = words(text);
  if (parts.empty()) parts.emplace_back(typed);
  std::vector<int> columns;
  for (const std::string_view part : parts) {
    const int column = parse_number(part).value_or(0);
    if (column < first_column || column > last_column) {
      return Error{ErrorKind::bad_text,
                   fmt::format("{} is not a column: columns are 2 to 12", quote(part))};
    }
    if (std::ranges::count(columns, column) > 0) {
      return Error{ErrorKind::bad_text, fmt::format("column {} is named twice", column)};
    }
    columns.push_back(column);
  }
  std::ranges::sort(columns);
  return columns;
}

std::string odds_line(const std::vector<int>& columns) {
  const int busts = rolls_without(columns);
  return fmt::format("{:8} {:4.1f}% bust ({} of {} rolls)\n",
                     fmt::to_string(fmt::join(columns, ",")), 100.0 * busts / possible_rolls, busts,
                     possible_rolls);
}

}  // namespace

cli::Exit run_card(const cli::Invocation& /*invocation*/) {
  return {0, cli::page_text(card_page())};
}

cli::Exit run_odds(const cli::Invocation& invocation) {
  if (!invocation.arguments.operands.empty()) {
    const auto columns = parse_columns(invocation.arguments.operands);
    return columns ? cli::Exit{0, odds_line(*columns)} : cli::error_exit(columns.error());
  }
  std::string text;
  for (int low = first_column; low <= last_column; ++low) {
    for (int middle = low + 1; middle <= last_column; ++middle) {
      for (int high = middle + 1; high <= last_column; ++high)
        text += odds_line({low, middle, high});
    }
  }
  return {0, text};
}

}  // namespace slidestop::cantstop::ui
