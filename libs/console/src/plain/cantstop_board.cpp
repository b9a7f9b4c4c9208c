#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "plain/boards.hpp"
#include "rules/cantstop/player.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::console {
namespace {

using cantstop::Color;
using cantstop::color_of;
using cantstop::Column;

std::string square_text(const Column& column, Color color) {
  if (column.is_captured()) return column.captured_by() == color ? "won" : "-";
  return column.marker(color) == 0 ? "." : std::to_string(column.marker(color));
}

std::string scores_words(const cantstop::State& state, Names names) {
  std::string text = fmt::format("It takes {} columns to win.", state.goal());
  for (int seat = 0; seat < state.players(); ++seat) {
    const cantstop::Player player(names[seat], color_of(seat), state.board());
    if (const auto& won = player.columns_won(); !won.empty()) {
      text += fmt::format(" {} has won column{} {}.", player.name(), won.size() == 1 ? "" : "s",
                          listed(won));
    }
    if (state.has_resigned(seat)) text += fmt::format(" {} has resigned.", player.name());
  }
  return text;
}

std::string column_words(const Column& column, Names names) {
  if (const auto owner = column.captured_by()) {
    return fmt::format("Column {} is won by {}.", column.number(), names[player_of(*owner)]);
  }
  std::string text = fmt::format("Column {} has {} squares.", column.number(), column.length());
  for (int seat = 0; seat < std::ssize(names); ++seat) {
    const int square = column.marker(color_of(seat));
    if (square > 0) text += fmt::format(" {} is on {}.", names[seat], square);
  }
  if (column.has_tower()) text += fmt::format(" A tower is on {}.", column.tower());
  return text;
}

}  // namespace

std::string board_picture(const cantstop::State& state, Names names) {
  std::vector<std::pair<std::string, std::string>> rows;
  const auto add_row = [&](const std::string& label, const auto& cell_text) {
    auto& cells = rows.emplace_back(label, "").second;
    for (const Column& column : state.board().columns()) {
      cells += fmt::format("{:>4}", cell_text(column));
    }
  };
  add_row("Column", [](const Column& column) { return column.number(); });
  add_row("Top square", [](const Column& column) { return column.length(); });
  for (int seat = 0; seat < state.players(); ++seat) {
    add_row(fmt::format("{} ({})", names[seat], name_of(color_of(seat))),
            [&](const Column& column) { return square_text(column, color_of(seat)); });
  }
  add_row("Towers", [](const Column& column) { return square_text(column, Color::white); });

  int width = 0;
  for (const auto& [label, cells] : rows) width = std::max(width, display_width(label));
  std::string text;
  for (const auto& [label, cells] : rows) {
    text += fmt::format("{}{:{}}{}\n", label, "", width + 1 - display_width(label), cells);
  }
  return text + scores_words(state, names);
}

std::string board_words(const cantstop::State& state, Names names) {
  std::string text;
  for (const Column& column : state.board().columns()) text += column_words(column, names) + '\n';
  return text + scores_words(state, names);
}

std::string towers_words(const cantstop::Board& board) {
  std::vector<std::string> towers;
  for (const Column& column : board.columns()) {
    if (!column.has_tower()) continue;
    towers.push_back(column.tower() == column.length()
                         ? fmt::format("column {} at the top", column.number())
                         : fmt::format("column {} on {} of {}", column.number(), column.tower(),
                                       column.length()));
  }
  if (towers.empty()) return "All 3 towers are free.";
  return fmt::format(
      "Towers: {}. {} left.", fmt::join(towers, ", "),
      board.free_towers() == 0 ? "No towers" : counted(board.free_towers(), "tower"));
}

}  // namespace slidestop::console
