#include "session/new_game.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "rules/rivals.hpp"

namespace slidestop::session {

Record new_game(Game game, std::vector<Seat> seats, Start start, std::uint64_t seed) {
  start.players = static_cast<int>(seats.size());
  if (!has_fixed_colors(game)) {
    auto& heads = start.head_starts;
    std::rotate(seats.begin(), seats.begin() + start.first, seats.end());
    std::rotate(heads.begin(), heads.begin() + start.first, heads.begin() + start.players);
    start.first = 0;
  }
  return {.history = History(*position_of(game, start)), .seats = std::move(seats), .seed = seed};
}

void apply_dice_options(Record& game, bool has_chosen_seed, bool typed_dice) {
  game.typed_dice = has_dice(game.history.game()) && (game.typed_dice || typed_dice);
  game.practice = game.practice || game.typed_dice || has_chosen_seed;
}

Seat as_local_person(const Seat& seat) {
  return {seat.is_computer() ? capitalised(name_of(seat.color)) : seat.name,
          LocalPerson{seat.profile()}, seat.color};
}

Record rematch_of(const Record& game, std::uint64_t seed) {
  const Position& old_start = game.history.start();
  const int players = player_count(old_start);
  Start start = start_of(old_start).value_or(Start{.options = options_of(old_start)});
  start.first = (start.first + 1) % players;
  Record rematch = new_game(game.history.game(), game.seats, start, seed);
  rematch.practice = rematch.typed_dice = game.typed_dice;
  return rematch;
}

Record branch_of(const Record& game, int actions) {
  Record branch{.history = game.history, .seats = game.seats, .seed = game.seed, .practice = true};
  branch.typed_dice = game.typed_dice;
  branch.helped = true;
  branch.history.truncate(actions);
  for (Seat& seat : branch.seats) {
    if (seat.kind() == SeatKind::remote) seat.occupant = LocalPerson{ProfileId::nobody};
  }
  return branch;
}

Record rival_game(Game game, const Seat& person, int rung, bool person_first, std::uint64_t seed) {
  std::vector<Seat> seats{person, *parse_computer(game, rival_ids.at(rung))};
  for (const int player : {0, 1}) seats[player].color = default_color(game, player);
  make_names_unique(seats);
  return new_game(game, seats, {.first = person_first ? 0 : 1}, seed);
}

}  // namespace slidestop::session
