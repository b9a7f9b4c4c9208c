// Measures players that a match cannot seat: a model of a child, and the children's card.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "cantstop/solver/turn.hpp"
#include "cantstop_check.hpp"
#include "engine/cantstop/card.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::cantstop {
namespace {

using Contestant = std::function<Action(Engine&, const History&, const State&, int seed)>;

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

/// Empty if there is no such player.
Contestant parse_contestant(std::string_view text) {
  if (text == "child") {
    return [](Engine&, const History& history, const State& state, int) {
      return choose_like_a_child(history, state);
    };
  }
  if (text == "short-card") {
    return
        [card = built_in_short_card().as_card()](Engine&, const History&, const State& state, int) {
          return choose_by_card(card, state).action;
        };
  }
  const auto seat = parse_computer(Game::cantstop, text);
  if (!seat) return {};
  return [seat = *seat](Engine& engine, const History& history, const State&, int seed) {
    return choice_of(engine, history, seat, seed);
  };
}

void measure(int games, const Contestant& measured, const Contestant& opponent,
             const Setup& setup) {
  const auto engine = make_engine();
  const bool solo = setup.players == 1;
  Mean results;
  for (int number = 0; number < games; ++number) {
    const int player = number % setup.players;
    const History game = play_game(setup, number, [&](const History& history, const State& state) {
      return (state.turn() == player ? measured : opponent)(*engine, history, state, number);
    });
    const int won = winner(game.current()) == player ? 1 : 0;
    results.add(solo ? game.turns_ended() : won);
  }
  fmt::print("{} in {} games: {}\n", solo ? "turns" : "percent won", games,
             results.text(solo ? 1 : 100));
}

}  // namespace

Verdict check_strength(std::span<char*> words) {
  const int games = parse_number(word_or(words, 0, "")).value_or(0);
  const auto player = parse_contestant(word_or(words, 1, ""));
  const auto opponent = parse_contestant(word_or(words, 2, "child"));
  const auto start = parse_state(word_or(words, 3, words.size() > 2 ? "start" : "start players=1"));
  if (games < 1 || !player || !opponent || !start || start->is_over()) {
    return Verdict::wrong_usage;
  }
  measure(games, player, opponent, start->setup());
  return Verdict::passed;
}

}  // namespace slidestop::cantstop
