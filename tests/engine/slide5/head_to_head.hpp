#pragma once

#include <functional>

#include "base/random.hpp"
#include "engine/engine.hpp"

// Whole games between computers, under the rules for draws that a match has.

namespace slidestop::slide5 {

using TestPlayer = std::function<Action(const History&, std::uint64_t seed)>;

/// A level or a rival.
inline TestPlayer computer_named(Engine& engine, std::string_view id) {
  return
      [&engine, seat = *parse_computer(Game::slide5, id)](const History& game, std::uint64_t seed) {
        return *engine.choose_as(game, seat, seed, {});
      };
}

inline TestPlayer one_slot_only(int slot) {
  return [slot](const History&, std::uint64_t) { return Action{Move{slot}}; };
}

struct GamesResult {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  double score() const { return (won + drawn / 2.0) / (won + drawn + lost); }
};

/// The results of `first`, who moves first in every other game.
inline GamesResult play_games(const TestPlayer& first, const TestPlayer& second, int games,
                              std::uint64_t seed = 1) {
  Random random(seed);
  GamesResult result;
  for (int number = 0; number < games; ++number) {
    const int seat = number % 2;
    History game;
    while (!is_over(game.current()) && !is_drawn_by_rule(game)) {
      const TestPlayer& mover = player_to_move(game.current()) == seat ? first : second;
      if (!game.push(mover(game, random.next()))) break;
    }
    const std::optional<int> winning_seat = winner(game.current());
    result.won += winning_seat == seat ? 1 : 0;
    result.lost += winning_seat == 1 - seat ? 1 : 0;
    result.drawn += winning_seat ? 0 : 1;
  }
  return result;
}

}  // namespace slidestop::slide5
