#include "turn_solver.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "cantstop/network/weights.hpp"

namespace slidestop::cantstop {
namespace {

template <class Floats>
SIMD_KERNEL inline Floats blended_chance(Floats score, Floats second_score, Floats second_share) {
  return chance_from_score(score + second_share * (second_score - score));
}

TrackSet set_of(const Axes& axes) {
  TrackSet tracks = 0;
  for (const std::size_t track : axes) tracks |= track_bit(track);
  return tracks;
}

/// Calls `visit` with `axes` and with every way to lengthen it from `tracks`, keeping their order.
template <class Visit>
void for_each_set(const Axes& axes, std::span<const std::uint8_t> tracks, const Visit& visit) {
  visit(axes);
  for (std::size_t next = 0; next < tracks.size() && !axes.full(); ++next) {
    Axes longer = axes;
    longer.push_back(tracks[next]);
    for_each_set(longer, tracks.subspan(next + 1), visit);
  }
}

std::vector<std::uint8_t> open_tracks_by_step_count(const TowerPaths& paths) {
  std::vector<std::uint8_t> tracks(track_count);
  std::iota(tracks.begin(), tracks.end(), std::uint8_t{0});
  std::erase_if(tracks, [&](std::size_t track) { return paths.step_count(track) == 0; });
  std::ranges::sort(
      tracks, {}, [&](std::size_t track) { return paths.step_count(track) * track_count + track; });
  return tracks;
}

}  // namespace

void TurnSolver::start(const Situation& situation, const Network& network,
                       const std::optional<SecondNetwork>& second) {
  if (situation == situation_ && network == network_ && second == second_ && !is_hypothetical_)
    return;
  is_hypothetical_ = false;
  reset(situation, TowerPaths(situation), network, second);
  if (situation.solo()) find_solo_bust_value();
}

void TurnSolver::start_hypothetical(const Situation& situation, const Network& network,
                                    std::optional<float> bust_value) {
  is_hypothetical_ = true;
  reset(situation, TowerPaths(situation), network, std::nullopt);
  bust_ = bust_value.value_or(bust_);
}

void TurnSolver::start_without_capture(const Situation& situation, const Network& network,
                                       std::size_t track) {
  is_hypothetical_ = true;
  TowerPaths paths(situation);
  paths.block_top(track);
  reset(situation, paths, network, std::nullopt);
}

void TurnSolver::start_with_end_value(const Situation& situation, EndValue end_value) {
  start_hypothetical(situation, built_in_network(situation), end_value({}));
  end_value_ = std::move(end_value);
}

void TurnSolver::reset(const Situation& situation, const TowerPaths& paths, const Network& network,
                       const std::optional<SecondNetwork>& second) {
  situation_ = situation;
  network_ = network;
  second_ = second;
  end_value_ = nullptr;
  paths_ = paths;
  scorer_.start(situation, paths_, network);
  if (second) second_scorer_.start(situation, paths_, second->network);
  solved_.reset();
  cells_ = 0;
  const auto bust_score = [&](const Network& scoring_network) {
    return scoring_network.score_for(situation.after_turn({}), situation.mover);
  };
  bust_ = bust_score(network);
  if (situation.solo()) return;
  bust_ = second ? blended_chance(bust_, bust_score(second->network), second->share)
                 : chance_from_score(bust_);
}

float TurnSolver::gain(const Climb& climb) {
  const std::size_t cell = solved_cell(climb);
  return gains_[cell];
}

float TurnSolver::stop_gain(const Climb& climb) {
  const std::size_t cell = solved_cell(climb);
  return climb.towers.empty() ? 0 : stops_[cell] - bust_;
}

float TurnSolver::roll_gain(const Climb& climb) {
  solved_cell(climb);
  batch_.add({paths_, grids_, gains_}, climb);
  return batch_.take_gains(simd_)[0];
}

bool TurnSolver::should_stop(const Climb& climb) {
  const std::size_t cell = solved_cell(climb);
  return stops_[cell] - bust_ >= gains_[cell] && gains_[cell] > 0;
}

std::size_t TurnSolver::solved_cell(const Climb& climb) {
  if (!solved_[climb.tracks]) sweep(lay_out(climb.tracks));
  return grids_[climb.tracks].cell(climb);
}

// A solo bust leads back to this very position, one turn later. So its value is the one at which
// a turn gains exactly 1, and the secant method finds that in a few sweeps.
void TurnSolver::find_solo_bust_value() {
  constexpr float tolerance = 2e-5F;
  constexpr int most_sweeps = 12;
  const Plan plan = lay_out(0);
  const auto excess = [&] {
    sweep(plan);
    return gain({}) - 1;
  };
  float chance_to_stop = 0.6F;  // How fast the excess falls as the bust's value rises.
  float error = excess();
  for (int sweeps = 1; sweeps < most_sweeps && std::abs(error) > tolerance; ++sweeps) {
    const float step = error / chance_to_stop;
    bust_ += step;
    const float next_error = excess();
    chance_to_stop = std::clamp((error - next_error) / step, 0.05F, 1.0F);
    error = next_error;
  }
}

// Allocates a grid, and scores its stops, for each unsolved set that contains `tracks`.
TurnSolver::Plan TurnSolver::lay_out(TrackSet tracks) {
  const std::size_t first_cell = cells_;
  Plan plan;
  std::vector<Axes> full;
  for_each_set({}, open_tracks_by_step_count(paths_), [&](const Axes& axes) {
    const TrackSet set = set_of(axes);
    if ((set & tracks) != tracks || solved_[set]) return;
    if (axes.full()) return full.push_back(axes);
    lay_out_open(axes);
    if (axes.size() == 2) plan.two_towers.push_back(axes);
    if (axes.size() == 1) plan.one_tower.push_back(axes);
    if (axes.empty()) plan.root = true;
  });
  reserve_cells(-cells_ % lane_count);
  lay_out_full(full, plan);
  if (!situation_.solo() && !end_value_) turn_scores_into_chances(first_cell);
  return plan;
}

void TurnSolver::lay_out_full(std::vector<Axes>& sets, Plan& plan) {
  // Sets of similar shape share a sweep, so that few of its cells are padding.
  std::ranges::sort(sets, {}, [&](const Axes& axes) {
    const auto step_count = [&](std::size_t axis) { return paths_.step_count(axes[axis]); };
    return std::tuple(step_count(0) / 2, step_count(1), step_count(2));
  });
  plan.full.reserve(sets.size() / lane_count + 1);
  for (std::size_t first = 0; first < sets.size(); first += lane_count) {
    const auto group = std::span(sets).subspan(first, std::min(lane_count, sets.size() - first));
    const FullSweep& sweep = plan.full.emplace_back(group, paths_, cells_);
    reserve_cells(sweep.cells());
    for (std::size_t lane = 0; lane < group.size(); ++lane) {
      assign_grid(group[lane], sweep.grid(lane, group[lane]));
    }
  }
}

void TurnSolver::lay_out_open(const Axes& axes) {
  Grid grid;
  std::size_t cells = 1;
  for (const std::size_t track : axes) {
    grid.stride[track] = static_cast<std::uint16_t>(cells);
    cells *= paths_.step_count(track);
  }
  grid.origin = static_cast<std::uint32_t>(reserve_cells(cells));
  assign_grid(axes, grid);
}

std::size_t TurnSolver::reserve_cells(std::size_t count) {
  const std::size_t first = cells_;
  cells_ += count;
  if (cells_ > stops_.size()) {
    stops_.resize(cells_);
    gains_.resize(cells_);
  }
  std::fill_n(stops_.data() + first, count, 0);  // Padding is swept too, so it must be harmless.
  return first;
}

void TurnSolver::assign_grid(const Axes& axes, const Grid& grid) {
  grids_[set_of(axes)] = grid;
  solved_.set(set_of(axes));
  if (end_value_) return fill_end_values(axes, grid, {});
  scorer_.score(simd_, axes, grid, stops_);
  // The grid's gains are not computed yet, so their cells hold the second network's scores for now.
  if (second_) second_scorer_.score(simd_, axes, grid, gains_);
}

void TurnSolver::fill_end_values(const Axes& axes, const Grid& grid, const Climb& placed) {
  if (placed.towers.size() == axes.size()) {
    const bool may_stop = !axes.empty() && paths_.can_stop(placed);
    stops_[grid.cell(placed)] = may_stop ? end_value_(paths_.towers_at(placed)) : 0;
    return;
  }
  const std::size_t track = axes[placed.towers.size()];
  for (std::size_t left = 0; left < paths_.step_count(track); ++left) {
    Climb climb = placed;
    climb.place(track, left);
    fill_end_values(axes, grid, climb);
  }
}

void TurnSolver::turn_scores_into_chances(std::size_t first_cell) {
  const std::span stops = std::span(stops_).first(cells_);
  const float* seconds = second_ ? gains_.data() : stops.data();
  const float share = second_ ? second_->share : 0;
  run_with(simd_, [=]<class Code>(Code) SIMD_KERNEL {
    using Floats = typename Code::Floats;
    for (std::size_t cell = first_cell; cell < stops.size(); cell += lanes_in<Floats>) {
      store(&stops[cell], blended_chance(load<Floats>(&stops[cell]), load<Floats>(&seconds[cell]),
                                         broadcast<Floats>(share)));
    }
  });
}

// Points with the same number of towers and the same total of steps left cannot lead to one
// another, so each such level is solved in batches.
void TurnSolver::sweep(const Plan& plan) {
  for (const FullSweep& full : plan.full) full.run(simd_, stops_, bust_, gains_);
  for (std::size_t level = 0; level < 2 * longest_track && !plan.two_towers.empty(); ++level) {
    for (const Axes& axes : plan.two_towers) {
      const std::size_t lowest = level - std::min(level, paths_.step_count(axes[1]) - 1);
      for (std::size_t left = lowest; left <= level && left < paths_.step_count(axes[0]); ++left) {
        Climb climb;
        climb.place(axes[0], left);
        climb.place(axes[1], level - left);
        queue(climb);
      }
    }
    flush();
  }
  for (std::size_t level = 0; level < longest_track; ++level) {
    for (const Axes& axes : plan.one_tower) {
      if (level >= paths_.step_count(axes[0])) continue;
      Climb climb;
      climb.place(axes[0], level);
      queue(climb);
    }
    flush();
  }
  if (plan.root) queue({});
  flush();
}

void TurnSolver::queue(const Climb& climb) {
  queued_cells_.push_back(grids_[climb.tracks].cell(climb));
  batch_.add({paths_, grids_, gains_}, climb);
  if (batch_.full()) flush();
}

void TurnSolver::flush() {
  if (queued_cells_.empty()) return;
  const Lanes rolls = batch_.take_gains(simd_);
  for (std::size_t lane = 0; lane < queued_cells_.size(); ++lane) {
    const std::size_t cell = queued_cells_[lane];
    gains_[cell] = std::max(stops_[cell] - bust_, rolls[lane]);
  }
  queued_cells_.clear();
}

}  // namespace slidestop::cantstop
