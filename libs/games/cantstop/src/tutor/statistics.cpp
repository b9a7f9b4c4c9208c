// What each player did in a game, for the podium.

#include <algorithm>

#include "texts.hpp"
#include "turn.hpp"

namespace slidestop::cantstop::ui {

std::vector<app::Statistic> statistics_of(const History& history, int player) {
  int most_steps = 0;
  int most_rolls = 0;
  int rolls = 0;
  int stops = 0;
  int turns = 0;
  for (int index = 0; index < history.size(); ++index) {
    const State& state = state_of(history.positions()[index]);
    const Action& action = action_of(history.actions()[index]);
    if (state.turn() != player) continue;
    if (is_between_turns(history.positions()[index])) {
      ++turns;
      rolls = 0;
    }
    if (is_roll(action) && !is_bust(state, action)) most_rolls = std::max(most_rolls, ++rolls);
    if (action != Action{Stop{}} || state.board().steps_at_stake() == 0) continue;
    ++stops;
    most_steps = std::max(most_steps, state.board().steps_at_stake());
  }
  const int columns = state_of(history.current()).board().columns_won(color_of(player));
  return {
      {most_steps, plural("{count} step in one turn", "{count} steps in one turn", most_steps)},
      {most_rolls, plural("{count} good roll in a row", "{count} good rolls in a row", most_rolls)},
      {columns, plural("{count} column won", "{count} columns won", columns)},
      {stops, plural("{count} safe stop", "{count} safe stops", stops)},
      {turns, plural("{count} turn played", "{count} turns played", turns)}};
}

int progress_of(const State& state, int player) {
  // In hundredths of a column. A column that is won outweighs all the unfinished ones.
  constexpr int for_a_top = 100 * column_count;
  int progress = for_a_top * state.board().columns_won(color_of(player));
  for (const Column& column : state.board().columns()) {
    if (!column.is_captured()) progress += 100 * column.marker(color_of(player)) / column.length();
  }
  return progress;
}

}  // namespace slidestop::cantstop::ui
