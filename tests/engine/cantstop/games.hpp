#pragma once

#include <string_view>
#include <vector>

#include "cantstop/play/play_game.hpp"
#include "engine/engine.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::cantstop {

inline State state_of(std::string_view text) {
  return std::get<State>(parse_history(Game::cantstop, text)->current());
}

inline Action choice_of(Engine& engine, const History& history, Level level, std::uint64_t seed) {
  return std::get<Action>(*engine.choose(history, level, ~seed, {}));
}

inline Action choice_of(Engine& engine, const History& history, const Seat& seat,
                        std::uint64_t seed) {
  return std::get<Action>(*engine.choose_as(history, seat, ~seed, {}));
}

inline Seat computer(std::string_view id) { return *parse_computer(Game::cantstop, id); }

/// The share of games for two that `one` wins. Each set of dice is played from both seats.
inline double score_against(Engine& engine, const Seat& one, const Seat& other, int games) {
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const History played = play_game({}, game / 2, [&](const History& history, const State& state) {
      return choice_of(engine, history, state.turn() == game % 2 ? one : other, game);
    });
    if (winner(played.current()) == game % 2) ++wins;
  }
  return static_cast<double>(wins) / games;
}

inline History game_at_level(Engine& engine, const Setup& setup, Level level, std::uint64_t seed) {
  return play_game(setup, seed, [&](const History& history, const State& /*state*/) {
    return choice_of(engine, history, level, seed);
  });
}

/// Any number of players, goal and variant, now and then with a head start.
inline Setup any_setup(Random& random) {
  Setup setup{.players = 1 + random.below(max_players),
              .variant = static_cast<Variant>(random.below(3))};
  setup.goal += random.below(highest_goal(setup.players) - standard_goal + 1);
  if (random.below(4) == 0) give_head_start(setup, 0, 1 + random.below(2));
  return setup;
}

/// A game with a random set-up, in which a random level below master makes each choice, and players
/// occasionally resign.
inline History any_game(Engine& engine, std::uint64_t seed) {
  Random random(seed);
  return play_game(any_setup(random), seed, [&](const History& history, const State& state) {
    if (!state.dice() && random.below(400) == 0) return Action{Resign{}};
    return choice_of(engine, history, static_cast<Level>(random.below(4)), seed);
  });
}

/// `count` unfinished states, sampled from games made by `any_game`.
inline std::vector<State> any_states(std::size_t count, int one_in) {
  const auto engine = make_engine();
  Random random(count);
  std::vector<State> states;
  while (states.size() < count) {
    const History game = any_game(*engine, random.next());
    for (int index = 0; index < game.size() && states.size() < count; ++index) {
      if (random.below(one_in) == 0) states.push_back(std::get<State>(game.positions()[index]));
    }
  }
  return states;
}

}  // namespace slidestop::cantstop
