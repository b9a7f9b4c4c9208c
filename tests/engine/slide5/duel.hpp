#pragma once

#include <functional>

#include "base/random.hpp"
#include "engine/engine.hpp"

// Whole games between computers, under the rules for draws that a match has.

namespace slidestop::slide5 {

using Duellist = std::function<Action(const History&, std::uint64_t seed)>;

/// A level or a rival.
inline Duellist computer_named(Engine& engine, std::string_view id) {
  return
      [&engine, seat = *parse_computer(Game::slide5, id)](const History& game, std::uint64_t seed) {
        return *engine.choose_as(game, seat, seed, {});
      };
}

inline Duellist one_slot_only(int slot) {
  return [slot](const History&, std::uint64_t) { return Action{Move{slot}}; };
}

struct DuelResult {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  double score() const { return (won + drawn / 2.0) / (won + drawn + lost); }
};

/// For the first player, who moves first in every other game.
inline DuelResult duel(const Duellist& first, const Duellist& second, int games,
                       std::uint64_t seed = 1) {
  Random random(seed);
  DuelResult result;
  for (int number = 0; number < games; ++number) {
    const int seat = number % 2;
    History game;
    while (!is_over(game.current()) && !is_drawn_by_rule(game)) {
      const Duellist& mover = player_to_move(game.current()) == seat ? first : second;
      if (!game.push(mover(game, random.next()))) break;
    }
    const std::optional<int> victor = winner(game.current());
    result.won += victor == seat ? 1 : 0;
    result.lost += victor == 1 - seat ? 1 : 0;
    result.drawn += victor ? 0 : 1;
  }
  return result;
}

}  // namespace slidestop::slide5
