#include "rival.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "cantstop/network/weights.hpp"
#include "cantstop/solver/playout.hpp"
#include "heuristic.hpp"

namespace slidestop::cantstop {
namespace {

/// How hard a play is to notice, from 0 to 1. It depends on the board that the play leads to, so
/// one seed serves for a whole game.
double notice_difficulty(const Turn& turn, const Climb& reached, std::uint64_t seed) {
  const Heights towers = turn.paths.towers_at(reached);
  std::uint64_t board = 0;
  for (std::size_t track = 0; track < track_count; ++track) {
    board = 31 * board + towers[track];
    for (const Heights& markers : turn.situation.markers) board = 31 * board + markers[track];
  }
  return Random(seed, board).fraction();
}

bool matches_preference(Preference preference, const Situation& situation, std::size_t track) {
  const int from_the_middle = std::abs(column_of(track) - 7);
  switch (preference) {
    case Preference::edges: return from_the_middle >= 3;
    case Preference::middle: return from_the_middle <= 1;
    case Preference::shared_columns: return situation.top_opponent(track).has_value();
    case Preference::empty_columns: return !situation.top_opponent(track);
    case Preference::new_towers:
    case Preference::none: break;
  }
  return false;
}

/// How many of this turn's steps, or towers, match the preference.
std::size_t preference_score(Preference preference, const Turn& turn, const Climb& climb) {
  if (preference == Preference::new_towers) return climb.towers.size();
  std::size_t steps = 0;
  for (const auto [track, left] : climb.towers) {
    if (matches_preference(preference, turn.situation, track))
      steps += turn.paths.step_count(track) - left;
  }
  return steps;
}

}  // namespace

Action Rival::choose(const State& state, const PlayStyle& style, std::uint64_t seed) {
  const Turn turn(state);
  if (!state.dice()) {
    const bool may_stop = !turn.climb.towers.empty() && turn.paths.can_stop(turn.climb);
    return may_stop && stops(turn, turn.climb, style) ? Action{Stop{}} : Action{Roll{}};
  }
  const std::vector<Play> plays = legal_plays(state.board(), *state.dice());
  TowerPaths::Choices choices;
  for (const Play play : plays) choices.push_back(turn.after(play));
  return plays[pick(turn, choices, style, seed)];
}

Heights Rival::play_out_turn(const Turn& turn, const PlayStyle& style, std::uint64_t seed,
                             Random& dice) {
  const auto take = [&](const TowerPaths::Choices& choices) {
    return choices[pick(turn, choices, style, seed)];
  };
  const auto should_stop = [&](const Climb& climb) { return stops(turn, climb, style); };
  return play_out(turn.paths, turn.climb, dice, take, should_stop).value_or(Heights{});
}

std::size_t Rival::pick(const Turn& turn, const TowerPaths::Choices& choices,
                        const PlayStyle& style, std::uint64_t seed) {
  double easiest = 1;
  for (const Climb& choice : choices)
    easiest = std::min(easiest, notice_difficulty(turn, choice, seed));
  const double noticed_up_to = easiest + (1 - easiest) * style.notice_chance;

  std::size_t best = 0;
  std::pair<std::size_t, double> best_score{0, -1};
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (turn.wins(choices[index])) return index;
    if (notice_difficulty(turn, choices[index], seed) > noticed_up_to) continue;
    const std::pair score{preference_score(style.preference, turn, choices[index]),
                          expected_value(turn, choices[index], style)};
    if (score <= best_score) continue;
    best = index;
    best_score = score;
  }
  return best;
}

double Rival::expected_value(const Turn& turn, const Climb& climb, const PlayStyle& style) {
  if (!style.solves_turns) return Heuristic(style, turn).expected_value(climb);
  const Climb alone = start_solo(turn, climb);
  return solver_->gain(alone);
}

bool Rival::stops(const Turn& turn, const Climb& climb, const PlayStyle& style) {
  if (turn.wins(climb)) return true;
  if (!style.solves_turns) return Heuristic(style, turn).should_stop(climb);
  const Climb alone = start_solo(turn, climb);
  const TrackSet unclaimed = climb.towers.full() ? 0 : turn.paths.open() & ~climb.tracks;
  const double safe = chance_to_hit(climb.climbing() | unclaimed);
  const double stake = solver_->stop_gain(alone);
  const double expected_gain = solver_->roll_gain(alone) - safe * stake;
  return safe == 0 || (1 - safe) * stake > style.risk_tolerance * expected_gain;
}

Climb Rival::start_solo(const Turn& turn, const Climb& climb) {
  const Situation& real = turn.situation;
  const Situation alone{.markers = {real.markers[real.mover]},
                        .needed = {real.needed[real.mover]},
                        .closed = real.closed};
  if (!solver_) solver_ = std::make_unique<TurnSolver>();
  if (solver_->situation() != alone) solver_->start_hypothetical(alone, built_in_network(alone));
  return solver_->paths().climb_at(turn.paths.towers_at(climb));
}

}  // namespace slidestop::cantstop
