#include "strategies.hpp"

#include <algorithm>
#include <tuple>

#include "cantstop/solver/playout.hpp"
#include "cantstop/solver/turn.hpp"
#include "fingerprint.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {
namespace {

/// For columns 2 to 7, and mirrored for 8 to 12.
struct ColumnWeights {
  std::array<int, 6> low_half;
  int operator[](std::size_t track) const {
    return low_half[std::min(track, track_count - 1 - track)];
  }
};

struct LinearStrategy {
  ColumnWeights progress, intercept, slope;
  int all_odd, all_even, all_high, all_low;
  int tower_penalty;
  int threshold;
};

constexpr LinearStrategy rule_of_28{.progress = {6, 5, 4, 3, 2, 1},
                                    .intercept = {1, 2, 3, 4, 5, 6},
                                    .slope = {},
                                    .all_odd = 2,
                                    .all_even = -2,
                                    .all_high = 4,
                                    .all_low = 4,
                                    .tower_penalty = 6,
                                    .threshold = 28};

constexpr LinearStrategy glenn{.progress = {15, 13, 8, 8, 4, 3},
                               .intercept = {15, 0, 3, 0, 7, 5},
                               .slope = {72, 48, 56, 44, 28, 32},
                               .all_odd = 11,
                               .all_even = -1,
                               .all_high = 4,
                               .all_low = 4,
                               .tower_penalty = 12,
                               .threshold = 61};

int difficulty(const LinearStrategy& strategy, const Climb& climb) {
  if (!climb.towers.full()) return 0;
  const auto if_all = [&](int points, auto fits) {
    const auto column = [](Climb::Tower tower) { return column_of(tower.track); };
    return std::ranges::all_of(climb.towers, fits, column) ? points : 0;
  };
  return if_all(strategy.all_odd, [](int column) { return column % 2 == 1; }) +
         if_all(strategy.all_even, [](int column) { return column % 2 == 0; }) +
         if_all(strategy.all_high, [](int column) { return column >= 7; }) +
         if_all(strategy.all_low, [](int column) { return column <= 7; });
}

/// The points for the squares that towers have entered this turn, and for where they stand. Two
/// plays of one roll differ by just the points for their own squares.
int play_points(const LinearStrategy& strategy, const TowerPaths& paths, const Climb& climb) {
  int points = -difficulty(strategy, climb);
  for (const auto [track, left] : climb.towers) {
    points -= strategy.tower_penalty;
    for (std::size_t step = left; step < paths.step_count(track); ++step) {
      points += strategy.slope[track] * (paths.square(track, step) - 1) /
                    (column_length(column_of(track)) - 1) +
                strategy.intercept[track];
    }
  }
  return points;
}

bool should_stop(const LinearStrategy& strategy, const Situation& situation,
                 const TowerPaths& paths, const Climb& climb) {
  if (climb.tops() >= situation.needed[situation.mover]) return true;
  if (!climb.towers.full()) return false;
  int points = difficulty(strategy, climb);
  for (const auto [track, left] : climb.towers) {
    const int steps = paths.square(track, left) - situation.markers[situation.mover][track];
    points += (steps + 1) * strategy.progress[track];
  }
  return points >= strategy.threshold;
}

Action stop_if(bool wants_to_stop, const Turn& turn) {
  if (wants_to_stop && !turn.climb.towers.empty() && turn.paths.can_stop(turn.climb)) return Stop{};
  return Roll{};
}

Action choose_linearly(const LinearStrategy& strategy, const State& state) {
  if (is_first_roll(state)) return Roll{};
  if (!state.dice()) {
    const Turn turn(state);
    return stop_if(should_stop(strategy, turn.situation, turn.paths, turn.climb), turn);
  }
  const std::vector<Play> plays = legal_plays(state.board(), *state.dice());
  if (plays.size() == 1) return plays.front();
  const Turn turn(state);
  return std::ranges::max(
      plays, {}, [&](Play play) { return play_points(strategy, turn.paths, turn.after(play)); });
}

Play any_of_plays(const std::vector<Play>& plays, Random& random) {
  return plays[random.below(static_cast<int>(plays.size()))];
}

}  // namespace

Random DecisionSeed::generator(const State& state) const {
  return {seed, fingerprint(to_string(state), actions)};
}

Action choose_at_random(const State& state, DecisionSeed seed) {
  if (is_first_roll(state)) return Roll{};
  if (!state.dice())
    return seed.generator(state).below(2) == 0 ? stop_if(true, Turn(state)) : Roll{};
  const std::vector<Play> plays = legal_plays(state.board(), *state.dice());
  if (plays.size() == 1) return plays.front();
  Random random = seed.generator(state);
  return any_of_plays(plays, random);
}

Action choose_like_a_beginner(const State& state, DecisionSeed seed) {
  const Turn turn(state);
  if (state.dice()) {
    std::vector<Play> plays = legal_plays(state.board(), *state.dice());
    Random random = seed.generator(state);
    const bool counts_steps = random.below(100) < 60;
    const auto score = [&](Play play) {
      const Climb reached = turn.after(play);
      return std::tuple(turn.wins(reached), reached.tops() > 0,
                        counts_steps ? columns_of(play).size() : 0);
    };
    const auto most = score(std::ranges::max(plays, {}, score));
    std::erase_if(plays, [&](Play play) { return score(play) < most; });
    return any_of_plays(plays, random);
  }
  constexpr int stop_percent = 55;
  const bool stops_at_random =
      turn.climb.towers.full() && seed.generator(state).below(100) < stop_percent;
  return stop_if(stops_at_random || turn.climb.tops() > 0, turn);
}

Heights play_out_by_rule(Level level, const Situation& situation, const TowerPaths& paths,
                         Random& random) {
  const LinearStrategy& strategy = level == Level::medium ? rule_of_28 : glenn;
  const auto points = [&](const Climb& climb) { return play_points(strategy, paths, climb); };
  return play_out(
             paths, {}, random,
             [&](const TowerPaths::Choices& choices) {
               return std::ranges::max(choices, {}, points);
             },
             [&](const Climb& climb) { return should_stop(strategy, situation, paths, climb); })
      .value_or(Heights{});
}

Action choose_by_rule_of_28(const State& state) { return choose_linearly(rule_of_28, state); }

Action choose_like_glenn(const State& state) { return choose_linearly(glenn, state); }

}  // namespace slidestop::cantstop
