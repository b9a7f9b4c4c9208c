#include "session/summary.hpp"

#include <algorithm>
#include <map>

#include "base/random.hpp"
#include "rules/start.hpp"

namespace slidestop::session {

namespace {

Phrase outcome_text(std::span<const Seat> seats, std::optional<int> winner, bool drawn, int turns) {
  if (drawn) return phrase("It is a draw");
  if (!winner) return phrase("Nobody wins");
  const Phrase name = shown_name(seats[*winner]);
  if (seats.size() > 1) return phrase("{name} wins", {{"name", name}});
  return plural("{name} wins in {count} turn", "{name} wins in {count} turns", turns,
                {{"name", name}});
}

}  // namespace

Phrase outcome_of(const Record& record) {
  if (!record.is_finished()) return {};
  return outcome_text(record.seats, record.winning_player(), record.drawn,
                      record.history.turns_ended());
}

Phrase outcome_of(const Summary& game) {
  return game.finished ? outcome_text(game.seats, game.winner, game.drawn, game.turns) : Phrase();
}

Credit credit_of(const Record& record) {
  const auto start = start_of(record.history.start());
  if (!start || record.practice || record.typed_dice) return Credit::practice;
  const bool had_help = record.helped || !record.tips.empty() || start->has_head_start();
  return had_help ? Credit::helped : Credit::clean;
}

std::uint64_t identity_of(const Record& record) {
  if (record.id != 0) return record.id;
  std::uint64_t id = Random(record.seed, record.started).next();
  // A random seed identifies a game. A typed or missing seed may not, so then hash the history too.
  const bool has_random_seed = record.seed >> 32 != 0 && record.started != 0;
  std::string rest = has_random_seed ? "" : to_string(record.history);
  for (const Seat& seat : record.seats) rest += seat.is_person() ? seat.name : "";
  for (const char letter : rest) id = Random(id, static_cast<unsigned char>(letter)).next();
  return id;
}

Summary summarise(const Record& record, const Tutor& tutor) {
  const auto start = start_of(record.history.start());
  Summary summary{.game = record.history.game(),
                  .id = identity_of(record),
                  .started = record.started,
                  .ended = record.ended,
                  .seats = record.seats,
                  .actions = record.history.size(),
                  .turns = record.history.turns_ended(),
                  .finished = record.is_finished(),
                  .drawn = record.drawn,
                  .winner = record.winning_player(),
                  .credit = credit_of(record),
                  .usual_rules = start && start->options.empty(),
                  .daily = record.daily};
  for (int player = 0; summary.finished && player < std::ssize(record.seats); ++player) {
    if (record.seats[player].is_person()) summary.feats.at(player) = tutor.feats_of(record, player);
  }
  return summary;
}

std::vector<Summary> counted_games(std::vector<Summary> games) {
  // The input is newest first. Reversing it breaks ties between games of the same second.
  std::reverse(games.begin(), games.end());
  std::ranges::stable_sort(games, {}, [](const Summary& game) {
    return std::pair(std::max(game.ended, game.started), game.started);
  });
  std::vector<Summary> counted;
  std::map<std::uint64_t, std::size_t> place_of;
  for (Summary& game : games) {
    if (!game.finished || game.credit == Credit::practice) continue;
    const auto [place, is_new] = place_of.insert({game.id, counted.size()});
    if (is_new) {
      counted.push_back(std::move(game));
      continue;
    }
    // Two people in a network game may share a home folder; each is local in one of the copies.
    std::vector<Seat>& seats = counted[place->second].seats;
    for (std::size_t seat = 0; seat < std::min(seats.size(), game.seats.size()); ++seat) {
      if (seats[seat].kind() == SeatKind::remote) seats[seat].occupant = game.seats[seat].occupant;
    }
  }
  return counted;
}

}  // namespace slidestop::session
