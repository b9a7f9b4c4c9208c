#pragma once

// A strong opponent that owes nothing to our networks. The project 62830/cant-stop-RL fitted a
// formula for the chance of winning a standard game for two, and the three numbers here are theirs.

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {

/// The chance that the player to move wins a standard game for two.
inline float formula_chance(const Situation& situation) {
  if (situation.finished()) return 0;
  const auto progress = [&](std::size_t seat) {
    constexpr float for_shares = 0.6431F;
    constexpr float for_columns = 0.6591F;
    std::array<float, standard_goal> highest{};
    for (std::size_t track = 0; track < track_count; ++track) {
      float share = static_cast<float>(situation.markers[seat][track]) /
                    static_cast<float>(track_length(track));
      for (float& kept : highest)
        share = std::min(share, std::exchange(kept, std::max(kept, share)));
    }
    // A column that is won has no markers, and is one of the three highest with a share of 1.
    const int needed = situation.needed[seat];
    const auto won = static_cast<float>(standard_goal - needed);
    return for_shares * std::accumulate(highest.begin(), highest.begin() + needed, won) +
           for_columns * won;
  };
  constexpr float for_the_move = 0.2690F;
  return 1 / (1 + std::exp(progress(situation.last_mover()) - progress(situation.mover) -
                           for_the_move));
}

/// Solves each turn exactly, with the formula's value for each of its ends.
class FormulaPlayer {
 public:
  TurnSolver& solver_for(const Situation& situation) {
    if (solver_->situation() != situation) {
      solver_->start_with_end_value(situation, [situation](const Heights& towers) {
        return 1 - formula_chance(situation.after_turn(towers));
      });
    }
    return *solver_;
  }

  Action choose(const State& state) {
    const Turn turn(state);
    TurnSolver& solver = solver_for(turn.situation);
    if (!state.dice()) return solver.should_stop(turn.climb) ? Action{Stop{}} : Action{Roll{}};
    return std::ranges::max(legal_plays(state.board(), *state.dice()), {},
                            [&](Play play) { return solver.gain(turn.after(play)); });
  }

 private:
  std::unique_ptr<TurnSolver> solver_ = std::make_unique<TurnSolver>();
};

}  // namespace slidestop::cantstop
