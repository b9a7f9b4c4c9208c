#include "session/summary.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>

#include "base/random.hpp"
#include "rules/record_text.hpp"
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

Source source_of(const Record& record) {
  if (record.imported) return Source::imported;
  return record.typed_dice && start_of(record.history.start()) ? Source::own_dice : Source::screen;
}

bool is_counted(const Summary& game) { return game.finished && game.credit != Credit::practice; }

/// Notes of a game from elsewhere may stop before its end.
bool is_studied(const Summary& game) {
  return is_counted(game) || game.source == Source::imported ||
         (game.finished && game.source == Source::own_dice);
}

std::uint64_t opening_of(const History& history) {
  if (history.size() == 0) return 0;
  return name_hash(to_string(history.start()) + to_string(history.actions().front()));
}

}  // namespace

Phrase outcome_of(const Record& record) {
  if (!record.is_finished()) return {};
  const bool all_forfeited = record.forfeits.size() == record.seats.size();
  return outcome_text(record.seats, record.winning_player(), record.drawn && !all_forfeited,
                      record.history.turns_ended());
}

Phrase outcome_of(const Summary& game) {
  return game.finished ? outcome_text(game.seats, game.winner, game.drawn, game.turns) : Phrase();
}

Credit credit_of(const Record& record) {
  const auto start = start_of(record.history.start());
  if (!start || record.practice || record.typed_dice || record.imported) return Credit::practice;
  if (record.owes_result_to_stand_in()) return Credit::practice;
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
  Summary summary{
      .game = record.history.game(),
      .id = identity_of(record),
      .started = record.started,
      .ended = record.ended,
      .order = std::clamp(std::max(record.started, record.ended), std::int64_t{0}, max_order),
      .opening = opening_of(record.history),
      .seats = record.seats,
      .actions = record.history.size(),
      .turns = record.history.turns_ended(),
      .finished = record.is_finished(),
      .drawn = record.drawn,
      .winner = record.winning_player(),
      .credit = credit_of(record),
      .source = source_of(record),
      .usual_rules = start && start->options.empty(),
      .daily = record.daily};
  for (int player = 0; summary.finished && player < std::ssize(record.seats); ++player) {
    if (!record.seats[player].is_person() || record.had_stand_in(player)) continue;
    summary.feats.at(player) = tutor.feats_of(record, player);
  }
  return summary;
}

bool is_same_game(const Summary& one, const Summary& other) {
  if (one.id != other.id || one.game != other.game || one.seats.size() != other.seats.size())
    return false;
  if (one.opening != other.opening && one.opening != 0 && other.opening != 0) return false;
  // One person in common is enough, since the others may have been renamed or replaced.
  bool has_people = false;
  for (std::size_t player = 0; player < one.seats.size(); ++player) {
    const Seat& seat = one.seats[player];
    if (!seat.is_person()) continue;
    has_people = true;
    const bool has_same_id =
        seat.profile() > ProfileId::nobody && seat.profile() == other.seats[player].profile();
    if (has_same_id || is_same_name(seat.name, other.seats[player].name)) return true;
  }
  return !has_people;
}

namespace {

std::vector<Summary> in_order_once(std::vector<Summary> games) {
  // The input is newest first. Reversing it breaks ties between games of the same second.
  std::ranges::reverse(games);
  std::ranges::stable_sort(games, {}, &Summary::order);
  std::vector<Summary> counted;
  std::unordered_multimap<std::uint64_t, std::size_t> places;
  for (Summary& game : games) {
    const auto [begin, end] = places.equal_range(game.id);
    const auto copy = std::find_if(
        begin, end, [&](const auto& place) { return is_same_game(counted[place.second], game); });
    if (copy == end) {
      places.emplace(game.id, counted.size());
      counted.push_back(std::move(game));
      continue;
    }
    // Two people in a network game may share a home folder; each is local in one of the copies.
    std::vector<Seat>& seats = counted[copy->second].seats;
    for (std::size_t player = 0; player < seats.size(); ++player) {
      const Seat& seat = game.seats[player];
      const bool is_seated = std::ranges::count(seats, seat.profile(), &Seat::profile) > 0;
      if (seats[player].kind() == SeatKind::remote && !is_seated) seats[player] = seat;
    }
  }
  return counted;
}

}  // namespace

std::vector<Summary> counted_games(std::vector<Summary> games) {
  std::erase_if(games, std::not_fn(is_counted));
  return in_order_once(std::move(games));
}

std::vector<Summary> studied_games(std::vector<Summary> games) {
  std::erase_if(games, std::not_fn(is_studied));
  return in_order_once(std::move(games));
}

}  // namespace slidestop::session
