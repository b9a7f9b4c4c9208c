// Measures Can't Stop's levels in ways that a match cannot: against a model of a child, and with
// the luck taken out of master's solo games.

#include <algorithm>
#include <memory>

#include "cantstop/turn.hpp"
#include "cantstop/turn_solver.hpp"
#include "cantstop/weights.hpp"
#include "cantstop_check.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/text.hpp"

namespace slidestop::cantstop {
namespace {

/// Nothing stands for the child.
using Contestant = std::optional<Level>;

Result<Contestant> parse_contestant(std::string_view text) {
  if (text == "child") return Contestant{};
  const auto level = parse_level(Game::cantstop, text);
  if (!level) return level.error();
  return Contestant{*level};
}

Action choose_like_a_child(const History& history, const State& state) {
  if (state.dice()) {
    return std::ranges::max(legal_plays(state.board(), *state.dice()), {},
                            [](Play play) { return columns_of(play).size(); });
  }
  int rolls = 0;
  for (int index = history.size();
       std::get<State>(history.positions()[index]).board().free_towers() < tower_count;
       index -= 2) {
    if (++rolls == 4) break;
  }
  const Turn turn(state);
  if (turn.wins(turn.climb) || (rolls == 4 && !state.forced_column())) return Stop{};
  return Roll{};
}

/// What a roll brought its player, less what it brings on average.
double luck_of_roll(TurnSolver& solver, const Turn& turn, const Dice& dice) {
  Dice sorted = dice;
  std::ranges::sort(sorted);
  float gain = 0;
  for (const Climb& choice : turn.ladders.choices(turn.climb, distinct_roll(sorted))) {
    gain = std::max(gain, solver.gain(choice));
  }
  return gain - solver.roll_gain(turn.climb);
}

/// Every term averages exactly zero however good the network is, so adding the sum to the turns
/// leaves an unbiased estimate with far less noise.
double luck_in_solo_game(TurnSolver& solver, const History& game) {
  double luck = 0;
  for (int index = 0; index < game.size(); ++index) {
    const auto* roll = std::get_if<Roll>(&std::get<Action>(game.actions()[index]));
    if (roll == nullptr) continue;
    const Turn turn(std::get<State>(game.positions()[index]));
    solver.start(turn.standing, built_in_network(turn.standing));
    luck += luck_of_roll(solver, turn, *roll->dice);
  }
  return luck;
}

void measure(int games, Contestant level, Contestant rival, const Setup& setup) {
  const auto engine = make_engine();
  const auto solver = std::make_unique<TurnSolver>();
  const bool solo = setup.players == 1;
  Mean plain;
  Mean without_luck;
  for (int number = 0; number < games; ++number) {
    const int player = number % setup.players;
    const History game = play_game(setup, number, [&](const History& history, const State& state) {
      const Contestant mover = state.turn() == player ? level : rival;
      return mover ? choice_of(*engine, history, *mover, number)
                   : choose_like_a_child(history, state);
    });
    const int won = winner(game.current()) == player ? 1 : 0;
    const double result = solo ? game.turns_ended() : won;
    plain.add(result);
    if (solo && level == Level::master) without_luck.add(result + luck_in_solo_game(*solver, game));
  }
  const double scale = solo ? 1 : 100;
  fmt::print("{} in {} games: {}", solo ? "turns" : "percent won", games, plain.text(scale));
  if (without_luck.count() > 0) fmt::print("; with luck taken out: {}", without_luck.text(scale));
  fmt::print("\n");
}

}  // namespace

Verdict check_strength(std::span<char*> words) {
  const auto word = [&](std::size_t index, const char* otherwise) {
    return index < words.size() ? words[index] : otherwise;
  };
  const int games = parse_number(word(0, "")).value_or(0);
  const auto level = parse_contestant(word(1, ""));
  const auto rival = parse_contestant(word(2, "child"));
  const auto start = parse_state(word(3, words.size() > 2 ? "start" : "start players=1"));
  if (games < 1 || !level || !rival || !start || start->is_over()) {
    return Verdict::wrong_usage;
  }
  measure(games, *level, *rival, start->setup());
  return Verdict::passed;
}

}  // namespace slidestop::cantstop
