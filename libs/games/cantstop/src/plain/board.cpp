#include "board.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"
#include "rules/cantstop/player.hpp"

namespace slidestop::cantstop::ui {
namespace {

std::string square_text(const Column& column, Color color, const Catalogue& language) {
  // Translators: at most 3 letters. It marks a column that this player has won.
  if (column.captured_by() == color) return phrase_in("a column", "won").in(language);
  if (column.is_captured()) return "-";
  return column.marker(color) == 0 ? "." : fmt::to_string(column.marker(color));
}

plain::Lines tower_places(const Board& board) {
  plain::Lines places;
  for (const Column& column : board.columns()) {
    if (!column.has_tower()) continue;
    places.push_back(
        column.tower() == column.length()
            ? phrase("column {column} at the top", {{"column", column.number()}})
            : phrase("column {column} on {square} of {top}", {{"column", column.number()},
                                                              {"square", column.tower()},
                                                              {"top", column.length()}}));
  }
  return places;
}

}  // namespace

std::vector<std::string> ascii_table(const State& state, const std::vector<Seat>& seats,
                                     const Catalogue& language) {
  plain::Lines labels{phrase("Column"), phrase("Top square")};
  for (const Seat& seat : seats) labels.push_back(shown_name(seat));
  labels.push_back(phrase("Towers"));
  int width = 0;
  for (const Phrase& label : labels) width = std::max(width, display_width(label.in(language)));

  std::vector<std::string> rows;
  for (const Phrase& label : labels) rows.push_back(i18n::padded(label.in(language), width + 1));
  for (const Column& column : state.board().columns()) {
    auto row = rows.begin();
    const auto add = [&](const std::string& cell) { *row++ += i18n::padded(cell, 4, true); };
    add(fmt::to_string(column.number()));
    add(fmt::to_string(column.length()));
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
      add(square_text(column, color_of(seat), language));
    }
    add(square_text(column, Color::white, language));
  }
  return rows;
}

Phrase describe_scores(const State& state, const PlayerNames& names) {
  Phrase text =
      plural("It takes {count} column to win.", "It takes {count} columns to win.", state.goal());
  for (int seat = 0; seat < state.players(); ++seat) {
    const Player player({}, color_of(seat), state.board());
    if (const auto& won = player.columns_won(); !won.empty()) {
      text += plural("{name} has won column {columns}.", "{name} has won columns {columns}.",
                     std::ssize(won), {{"name", names.at(seat)}, {"columns", all_of(won)}});
    }
    if (state.has_resigned(seat))
      text += phrase("{name} has resigned.", {{"name", names.at(seat)}});
  }
  return text;
}

Phrase describe_column(const Column& column, const PlayerNames& names) {
  if (const auto owner = column.captured_by()) {
    return phrase("Column {column} is closed: {name} has won it.",
                  {{"column", column.number()}, {"name", names.at(player_of(*owner))}});
  }
  Phrase text =
      plural("Column {column} has {count} square.", "Column {column} has {count} squares.",
             column.length(), {{"column", column.number()}});
  for (int seat = 0; seat < std::ssize(names); ++seat) {
    const int square = column.marker(color_of(seat));
    if (square > 0)
      text += phrase("{name} is on {square}.", {{"name", names[seat]}, {"square", square}});
  }
  if (column.has_tower()) text += phrase("A tower is on {square}.", {{"square", column.tower()}});
  return text;
}

Phrase describe_kept_steps(const Board& board, const Phrase& name) {
  const plain::Lines places = tower_places(board);
  if (places.empty()) return {};
  return phrase("{name} now has {places}.", {{"name", name}, {"places", comma_list(places)}});
}

Phrase describe_towers(const Board& board) {
  const plain::Lines towers = tower_places(board);
  if (towers.empty()) return phrase("All 3 towers are free.");
  return phrase("Towers: {places}.", {{"places", comma_list(towers)}}) +
         (board.free_towers() == 0
              ? phrase("No towers left.")
              : plural("{count} tower left.", "{count} towers left.", board.free_towers()));
}

}  // namespace slidestop::cantstop::ui
