#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "cantstop/network/weights.hpp"
#include "cantstop/solver/playout.hpp"

// Slow, simple solvers to compare with the real one: no grids, roll classes, vectors or incremental
// sums, and doubles throughout.

namespace slidestop::cantstop {

/// One turn by plain recursion over every roll and play.
class ReferenceTurn {
 public:
  using ValueAfter = std::function<double(const Situation&)>;

  /// Plays optimally or, given a `guide` that has been started on this turn, follows the guide.
  ReferenceTurn(const Situation& situation, ValueAfter value_after, double bust,
                TurnSolver* guide = nullptr)
      : situation_(situation), value_after_(std::move(value_after)), bust_(bust), guide_(guide) {}

  double value(const Climb& climb) { return worth(expectation(climb)); }
  double roll_value(const Climb& climb) { return worth(rolling(climb)); }

  /// A solo position's value, if this turn's play is repeated after every bust.
  double value_with_retries() {
    const Expectation start = expectation({});
    return (start.from_stops - 1) / (1 - start.bust_chance);
  }

 private:
  struct Expectation {
    double from_stops = 0;
    double bust_chance = 0;
  };

  double worth(const Expectation& expectation) const {
    return expectation.from_stops + expectation.bust_chance * bust_;
  }

  Expectation after_roll(const TowerPaths::Choices& choices) {
    if (choices.empty()) return {0, 1};
    if (guide_ != nullptr) return expectation(best_choice(*guide_, choices));
    Expectation best = expectation(choices[0]);
    for (const Climb& choice : choices) {
      if (const Expectation other = expectation(choice); worth(other) > worth(best)) best = other;
    }
    return best;
  }

  Expectation rolling(const Climb& climb) {
    Expectation mean;
    for (const DistinctRoll& roll : distinct_rolls) {
      const Expectation next = after_roll(paths_.choices(climb, roll));
      mean.from_stops += next.from_stops * roll.permutations / possible_rolls;
      mean.bust_chance += next.bust_chance * roll.permutations / possible_rolls;
    }
    return mean;
  }

  Expectation expectation(const Climb& climb) {
    std::uint64_t key = 0;
    for (const auto [track, left] : climb.towers) key |= (left + 1ULL) << (4 * track);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    Expectation best = rolling(climb);
    if (!climb.towers.empty() && paths_.can_stop(climb)) {
      const double stop = value_after_(situation_.after_turn(paths_.towers_at(climb)));
      if (guide_ != nullptr ? guide_->should_stop(climb) : stop > worth(best)) best = {stop, 0};
    }
    return known_[key] = best;
  }

  Situation situation_;
  TowerPaths paths_{situation_};
  ValueAfter value_after_;
  double bust_;
  TurnSolver* guide_;
  std::unordered_map<std::uint64_t, Expectation> known_;
};

/// A late solo game solved outright, through every position that can follow.
class ExactSolo {
 public:
  /// For perfect play or, given a solver, for its play with the built-in network.
  explicit ExactSolo(TurnSolver* guide = nullptr) : guide_(guide) {}

  double turns(const Situation& situation) {
    if (situation.finished()) return 0;
    const std::pair key(situation.markers[0], situation.closed);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const auto value_after = [&](const Situation& next) { return -turns(next); };
    // Policy iteration. Its first pass also solves all that follows, before the guide is needed.
    double value = -20;
    for (double last = 0; std::abs(value - last) > 1e-9;) {
      last =
          std::exchange(value, ReferenceTurn(situation, value_after, value).value_with_retries());
      if (guide_ == nullptr) continue;
      guide_->start(situation, built_in_network(situation));
      last = value = ReferenceTurn(situation, value_after, value, guide_).value_with_retries();
    }
    return known_[key] = -value;
  }

  std::size_t positions() const { return known_.size(); }

 private:
  TurnSolver* guide_;
  std::map<std::pair<Heights, std::array<bool, track_count>>, double> known_;
};

/// A position with `closed` tracks closed, and every marker within `reach` squares of its top.
inline Situation late_situation(const NetworkKind& kind, int closed, int reach, Random& random) {
  Situation situation{.seats = static_cast<std::uint8_t>(kind.seats), .variant = kind.variant};
  situation.mover = static_cast<std::uint8_t>(random.below(situation.seats));
  while (std::ranges::count(situation.closed, true) < closed) {
    situation.closed[random.below(track_count)] = true;
  }
  for (std::size_t seat = 0; seat < kind.seats; ++seat) {
    situation.needed[seat] = static_cast<std::uint8_t>(1 + random.below(3));
    for (std::size_t track = 0; track < track_count; ++track) {
      const int square = static_cast<int>(track_length(track)) - 1 - random.below(reach);
      if (situation.closed[track] || square < 0) continue;
      situation.markers[seat][track] = static_cast<std::uint8_t>(square);
    }
  }
  return situation;
}

/// A solo game to five columns, small enough to solve outright. The middle columns are the ones
/// captured, so busts are common and the choices matter.
inline Situation late_solo(int needed, int least_left, int most_left, Random& random) {
  Situation situation{.needed = {static_cast<std::uint8_t>(needed)}};
  while (std::ranges::count(situation.closed, true) < 5 - needed) {
    situation.closed[track_of(5 + random.below(5))] = true;
  }
  for (std::size_t track = 0; track < track_count; ++track) {
    const int left = least_left + random.below(most_left - least_left + 1);
    if (situation.closed[track]) continue;
    situation.markers[0][track] = static_cast<std::uint8_t>(track_length(track) - left);
  }
  return situation;
}

/// The widest gap between the solver and plain recursion, along some random paths through a turn.
inline double gap_to_reference(TurnSolver& solver, const Situation& situation, Random& random) {
  const Network network = built_in_network(situation);
  solver.start(situation, network);
  const double bust = solver.bust_value();
  ReferenceTurn reference(
      situation, [&](const Situation& next) { return network.value_after_turn(next); }, bust);
  double gap = std::abs(bust + solver.gain({}) - reference.value({}));
  const auto compare_all = [&](const TowerPaths::Choices& choices) {
    for (const Climb& climb : choices) {
      gap = std::max({gap, std::abs(bust + solver.gain(climb) - reference.value(climb)),
                      std::abs(bust + solver.roll_gain(climb) - reference.roll_value(climb))});
    }
    return choices[random.below(static_cast<int>(choices.size()))];
  };
  for (int path = 0; path < 20; ++path) {
    play_out(solver.paths(), {}, random, compare_all, [](const Climb&) { return false; });
  }
  return gap;
}

}  // namespace slidestop::cantstop
