#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <vector>

#include "cantstop/network/network.hpp"
#include "full_sweep.hpp"
#include "roll_batch.hpp"
#include "stop_scorer.hpp"
#include "tower_paths.hpp"

namespace slidestop::cantstop {

/// A second network to blend in, and its share in every score. Not for solo games.
struct SecondNetwork {
  Network network;
  float share;
  bool operator==(const SecondNetwork&) const = default;
};

/// Finds the best play at every point of one turn, given a network's values for where it can end.
///
/// Towers only climb, so the turn is solved by backward induction from the top, with no pruning.
/// Each set of tracks is solved on first use and cached, and results do not depend on the order of
/// queries. Results are *gains*: how much more a point is worth to the mover than a bust.
class TurnSolver {
 public:
  explicit TurnSolver(Simd simd = best_simd()) : simd_(simd) {}

  /// Keeps the solution if the arguments are those of the last call.
  void start(const Situation& situation, const Network& network,
             const std::optional<SecondNetwork>& second = std::nullopt);

  /// Starts on a hypothetical turn, and never reuses a solution. A bust is worth `bust_value` if
  /// given, or else the network's estimate, which in a solo game saves solving the whole turn.
  void start_hypothetical(const Situation& situation, const Network& network,
                          std::optional<float> bust_value = std::nullopt);

  /// The same, for a turn that is not allowed to capture that track.
  void start_without_capture(const Situation& situation, const Network& network, std::size_t track);

  /// The mover's chance of winning after a stop with these towers. No towers means a bust.
  using EndValue = std::function<float(const Heights& towers)>;
  /// Starts on a turn whose ends `end_value` judges in place of a network. Not for solo games.
  void start_with_end_value(const Situation& situation, EndValue end_value);

  [[nodiscard]] const Situation& situation() const { return situation_; }
  [[nodiscard]] const TowerPaths& paths() const { return paths_; }
  [[nodiscard]] const Network& network() const { return network_; }
  /// What a bust is worth to the mover (see Values).
  [[nodiscard]] float bust_value() const { return bust_; }

  /// The gain from the better of rolling and stopping.
  float gain(const Climb& climb);
  float roll_gain(const Climb& climb);
  /// Not above 0 where stopping is forbidden.
  float stop_gain(const Climb& climb);
  bool should_stop(const Climb& climb);

 private:
  /// The sets of tracks that one query needs, in the order in which they are solved.
  struct Plan {
    std::vector<FullSweep> full;
    std::vector<Axes> two_towers;
    std::vector<Axes> one_tower;
    bool root = false;
  };

  void reset(const Situation& situation, const TowerPaths& paths, const Network& network,
             const std::optional<SecondNetwork>& second);
  std::size_t solved_cell(const Climb& climb);
  Plan lay_out(TrackSet tracks);
  void lay_out_full(std::vector<Axes>& sets, Plan& plan);
  void lay_out_open(const Axes& axes);
  std::size_t reserve_cells(std::size_t count);
  void assign_grid(const Axes& axes, const Grid& grid);
  void fill_end_values(const Axes& axes, const Grid& grid, const Climb& placed);
  void turn_scores_into_chances(std::size_t first_cell);
  void sweep(const Plan& plan);
  void queue(const Climb& climb);
  void flush();
  void find_solo_bust_value();

  StopScorer scorer_;
  StopScorer second_scorer_;
  RollBatch batch_;
  SmallList<std::size_t, lane_count> queued_cells_;

  std::bitset<track_bit(track_count)> solved_;
  std::array<Grid, track_bit(track_count)> grids_{};
  std::size_t cells_ = 0;
  std::vector<float> stops_;
  std::vector<float> gains_;

  Network network_{{}};
  std::optional<SecondNetwork> second_;
  EndValue end_value_;
  TowerPaths paths_;
  float bust_ = 0;
  bool is_hypothetical_ = false;
  Situation situation_;
  Simd simd_;
};

}  // namespace slidestop::cantstop
