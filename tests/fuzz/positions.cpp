// Positions, actions and lists of seats, of both games.

#include "fuzz.hpp"
#include "rules/history.hpp"
#include "rules/seat.hpp"

namespace slidestop::fuzz {

void try_input(Game game, std::string_view text) {
  if (const auto seats = parse_seats(game, text)) {
    for (const Seat& seat : *seats) require_safe(seat.name);
  } else {
    require_safe(seats.error().message);
  }
  if (const auto action = parse_action(game, text)) {
    require(*parse_action(game, to_string(*action)) == *action, "an action reads back");
  }

  const auto history = parse_history(game, text);
  if (!history) return require_safe(history.error().message);
  const Position& position = history->current();
  require_safe(state_line(position));
  const auto again = parse_position(game, to_string(position));
  require(again && *again == position, "a position that was reached reads back");
  require(legal_actions(position).empty() == is_over(position), "a game goes on until it is over");
  for (const Action& action : legal_actions(position)) {
    require(is_roll(action) || slidestop::apply(position, action), "a legal action can be taken");
  }
}

}  // namespace slidestop::fuzz
