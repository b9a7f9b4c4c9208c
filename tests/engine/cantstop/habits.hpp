#pragma once

// Measures a computer's style, from its games against `hard`.

#include "cantstop/solver/turn.hpp"
#include "games.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {

struct Ratio {
  void add(double amount) {
    sum += amount;
    ++count;
  }
  double value() const { return count == 0 ? 0 : sum / count; }

  double sum = 0;
  int count = 0;
};

/// Each ratio counts only the decisions that offered both alternatives.
struct Habits {
  Ratio stops_early;  ///< Where the coach would roll.
  Ratio rolls_on;     ///< Where the coach would stop.
  Ratio edges;        ///< Took a play in columns 2 to 4 or 10 to 12.
  Ratio middle;       ///< Took a play with the most steps in columns 6 to 8.
  Ratio spends;       ///< Took a play that left the fewest towers free.
  Ratio chases;       ///< Took a play with the most steps in columns that the opponent is in.
  Ratio avoids;       ///< The same, in columns that the opponent is not in.
  Ratio loss;         ///< Winning chance lost in a decision.
};

/// Records whether the chosen play has the highest `quality`, unless all legal plays tie.
template <class Quality>
void note_preference(Ratio& ratio, const State& state, Play chosen, const Quality& quality) {
  int most = quality(chosen);
  int least = most;
  for (const Play play : legal_plays(state.board(), *state.dice())) {
    most = std::max(most, quality(play));
    least = std::min(least, quality(play));
  }
  if (most > least) ratio.add(quality(chosen) == most ? 1 : 0);
}

inline void note_play(Habits& habits, const State& state, Play chosen) {
  const Turn turn(state);
  const auto steps_where = [](auto fits) {
    return [fits](Play play) {
      const SmallList<int, 2> columns = columns_of(play);
      return static_cast<int>(std::count_if(columns.begin(), columns.end(), fits));
    };
  };
  note_preference(habits.edges, state, chosen,
                  steps_where([](int c) { return c <= 4 || c >= 10; }));
  note_preference(habits.middle, state, chosen,
                  steps_where([](int c) { return c >= 6 && c <= 8; }));
  note_preference(habits.chases, state, chosen, steps_where([&](int column) {
                    return turn.situation.top_opponent(track_of(column)).has_value();
                  }));
  note_preference(habits.avoids, state, chosen, steps_where([&](int column) {
                    return !turn.situation.top_opponent(track_of(column));
                  }));
  note_preference(habits.spends, state, chosen,
                  [&](Play play) { return static_cast<int>(turn.after(play).towers.size()); });
}

inline void note_decision(Habits& habits, Engine& engine, const State& state,
                          const Action& action) {
  const Analysis choices = *engine.analyse(state, {});
  for (const Choice& choice : choices) {
    if (choice.action != slidestop::Action{action} || choices.size() == 1) continue;
    habits.loss.add(choices.front().value - choice.value);
  }
  if (const auto* play = std::get_if<Play>(&action)) {
    note_play(habits, state, *play);
  } else if (is_roll(choices.front().action)) {
    habits.stops_early.add(is_roll(action) ? 0 : 1);
  } else if (choices.front().value < 1) {
    habits.rolls_on.add(is_roll(action) ? 1 : 0);
  }
}

inline Habits habits_of(Engine& engine, const Seat& seat, int games) {
  Habits habits;
  for (int game = 0; game < games; ++game) {
    play_game({}, game, [&](const History& history, const State& state) {
      if (state.turn() != game % 2) return choice_of(engine, history, Level::hard, game);
      const Action action = choice_of(engine, history, seat, game);
      if (!is_first_roll(state)) note_decision(habits, engine, state, action);
      return action;
    });
  }
  return habits;
}

}  // namespace slidestop::cantstop
