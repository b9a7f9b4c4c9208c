#include "storage/statistics.hpp"

#include <algorithm>
#include <map>

#include "rules/text.hpp"

namespace slidestop::storage {
namespace {

void count_game(const Summary& game, int player, Statistics& totals) {
  totals.name = game.seats[player].name;
  ++totals.played;
  const bool won = game.winner == player;
  if (game.seats.size() == 1) {
    if (won && game.standard_start) {
      totals.best_solo = std::min(game.turns, totals.best_solo.value_or(game.turns));
    }
    return;
  }
  if (won) {
    ++totals.won;
  } else {
    ++(game.drawn ? totals.drawn : totals.lost);
  }
  totals.streak = won ? totals.streak + 1 : 0;
  totals.best_streak = std::max(totals.best_streak, totals.streak);
}

}  // namespace

std::vector<Statistics> statistics(std::span<const Summary> games) {
  std::map<std::string, Statistics> by_name;
  std::for_each(games.rbegin(), games.rend(), [&](const Summary& game) {
    if (!game.finished || game.practice || game.actions == 0) return;
    for (int player = 0; player < std::ssize(game.seats); ++player) {
      const Seat& seat = game.seats[player];
      if (!seat.computer) count_game(game, player, by_name[lower_case(seat.name)]);
    }
  });
  std::vector<Statistics> people;
  people.reserve(by_name.size());
  for (auto& [name, totals] : by_name) people.push_back(std::move(totals));
  std::ranges::stable_sort(people, std::greater{}, &Statistics::played);
  return people;
}

}  // namespace slidestop::storage
