#include "strategies.hpp"

#include <algorithm>
#include <tuple>

#include "rules/cantstop/pairing.hpp"
#include "turn.hpp"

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

int play_points(const LinearStrategy& strategy, const Turn& turn, Play play) {
  int points = 0;
  Climb climb = turn.climb;
  for (const int column : columns_of(play)) {
    const std::size_t track = track_of(column);
    climb = turn.ladders.step(climb, track).value_or(climb);
    const int square = turn.ladders.towers_at(climb)[track];
    points += strategy.slope[track] * (square - 1) / (column_length(column) - 1) +
              strategy.intercept[track];
  }
  const auto placed = static_cast<int>(climb.towers.size() - turn.climb.towers.size());
  return points - strategy.tower_penalty * placed - difficulty(strategy, climb);
}

int progress_points(const LinearStrategy& strategy, const Turn& turn) {
  int points = difficulty(strategy, turn.climb);
  for (const auto [track, left] : turn.climb.towers) {
    const int steps =
        turn.ladders.square(track, left) - turn.standing.markers[turn.standing.mover][track];
    points += (steps + 1) * strategy.progress[track];
  }
  return points;
}

Action stop_if(bool wish, const Turn& turn) {
  if (wish && !turn.climb.towers.empty() && turn.ladders.can_stop(turn.climb)) return Stop{};
  return Roll{};
}

Action choose_linearly(const LinearStrategy& strategy, const State& state) {
  const Turn turn(state);
  if (state.dice()) {
    return std::ranges::max(legal_plays(state.board(), *state.dice()), {},
                            [&](Play play) { return play_points(strategy, turn, play); });
  }
  const bool enough =
      turn.climb.towers.full() && progress_points(strategy, turn) >= strategy.threshold;
  return stop_if(enough || turn.wins(turn.climb), turn);
}

Play any_of_plays(const std::vector<Play>& plays, Random& random) {
  return plays[random.below(static_cast<int>(plays.size()))];
}

bool reaches_a_top(const Climb& climb) {
  return std::ranges::count(climb.towers, 0, &Climb::Tower::left) > 0;
}

}  // namespace

Action choose_at_random(const State& state, Random random) {
  if (state.dice()) return any_of_plays(legal_plays(state.board(), *state.dice()), random);
  return stop_if(random.below(2) == 0, Turn(state));
}

Action choose_like_a_beginner(const State& state, Random random) {
  const Turn turn(state);
  if (state.dice()) {
    std::vector<Play> plays = legal_plays(state.board(), *state.dice());
    const bool counts_steps = random.below(100) < 60;
    const auto appeal = [&](Play play) {
      const Climb reached = turn.after(play);
      return std::tuple(turn.wins(reached), reaches_a_top(reached),
                        counts_steps ? columns_of(play).size() : 0);
    };
    const auto most = appeal(std::ranges::max(plays, {}, appeal));
    std::erase_if(plays, [&](Play play) { return appeal(play) < most; });
    return any_of_plays(plays, random);
  }
  constexpr int whim_percent = 55;
  const bool whim = turn.climb.towers.full() && random.below(100) < whim_percent;
  return stop_if(whim || reaches_a_top(turn.climb), turn);
}

Action choose_by_rule_of_28(const State& state) { return choose_linearly(rule_of_28, state); }

Action choose_like_glenn(const State& state) { return choose_linearly(glenn, state); }

}  // namespace slidestop::cantstop
