#include "rival.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "cantstop/network/weights.hpp"
#include "cantstop/solver/playout.hpp"
#include "rule_of_thumb.hpp"

namespace slidestop::cantstop {
namespace {

/// How hard a play is to notice, from 0 to 1. It depends on the board that the play leads to, so
/// one seed serves for a whole game.
double obscurity(const Turn& turn, const Climb& reached, std::uint64_t seed) {
  const Heights towers = turn.ladders.towers_at(reached);
  std::uint64_t board = 0;
  for (std::size_t track = 0; track < track_count; ++track) {
    board = 31 * board + towers[track];
    for (const Heights& markers : turn.situation.markers) board = 31 * board + markers[track];
  }
  return Random(seed, board).fraction();
}

bool suits(Taste taste, const Situation& situation, std::size_t track) {
  const int from_the_middle = std::abs(column_of(track) - 7);
  switch (taste) {
    case Taste::edges: return from_the_middle >= 3;
    case Taste::middle: return from_the_middle <= 1;
    case Taste::shared_columns: return situation.top_opponent(track).has_value();
    case Taste::empty_columns: return !situation.top_opponent(track);
    case Taste::new_towers:
    case Taste::none: break;
  }
  return false;
}

/// How much of what the rival likes this turn has had.
std::size_t liking(Taste taste, const Turn& turn, const Climb& climb) {
  if (taste == Taste::new_towers) return climb.towers.size();
  std::size_t steps = 0;
  for (const auto [track, left] : climb.towers) {
    if (suits(taste, turn.situation, track)) steps += turn.ladders.rungs(track) - left;
  }
  return steps;
}

}  // namespace

Action Rival::choose(const State& state, const Temperament& temperament, std::uint64_t seed) {
  const Turn turn(state);
  if (!state.dice()) {
    const bool may_stop = !turn.climb.towers.empty() && turn.ladders.can_stop(turn.climb);
    return may_stop && stops(turn, turn.climb, temperament) ? Action{Stop{}} : Action{Roll{}};
  }
  const std::vector<Play> plays = legal_plays(state.board(), *state.dice());
  Ladders::Choices choices;
  for (const Play play : plays) choices.push_back(turn.after(play));
  return plays[pick(turn, choices, temperament, seed)];
}

Heights Rival::play_out_turn(const Turn& turn, const Temperament& temperament, std::uint64_t seed,
                             Random& dice) {
  const auto take = [&](const Ladders::Choices& choices) {
    return choices[pick(turn, choices, temperament, seed)];
  };
  const auto has_enough = [&](const Climb& climb) { return stops(turn, climb, temperament); };
  return play_out(turn.ladders, turn.climb, dice, take, has_enough).value_or(Heights{});
}

std::size_t Rival::pick(const Turn& turn, const Ladders::Choices& choices,
                        const Temperament& temperament, std::uint64_t seed) {
  double plainest = 1;
  for (const Climb& choice : choices) plainest = std::min(plainest, obscurity(turn, choice, seed));
  const double noticed_up_to = plainest + (1 - plainest) * temperament.attention;

  std::size_t best = 0;
  std::pair<std::size_t, double> most_appeal{0, -1};
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (turn.wins(choices[index])) return index;
    if (obscurity(turn, choices[index], seed) > noticed_up_to) continue;
    const std::pair its_appeal{liking(temperament.taste, turn, choices[index]),
                               promise(turn, choices[index], temperament)};
    if (its_appeal <= most_appeal) continue;
    best = index;
    most_appeal = its_appeal;
  }
  return best;
}

double Rival::promise(const Turn& turn, const Climb& climb, const Temperament& temperament) {
  if (!temperament.solves_turns) return RuleOfThumb(temperament, turn).promise(climb);
  const Climb alone = imagine_alone(turn, climb);
  return solver_->gain(alone);
}

bool Rival::stops(const Turn& turn, const Climb& climb, const Temperament& temperament) {
  if (turn.wins(climb)) return true;
  if (!temperament.solves_turns) return RuleOfThumb(temperament, turn).has_enough(climb);
  const Climb alone = imagine_alone(turn, climb);
  const TrackSet unclaimed = climb.towers.full() ? 0 : turn.ladders.open() & ~climb.tracks;
  const double safe = chance_to_hit(climb.climbing() | unclaimed);
  const double stake = solver_->stop_gain(alone);
  const double expected_gain = solver_->roll_gain(alone) - safe * stake;
  return safe == 0 || (1 - safe) * stake > temperament.nerve * expected_gain;
}

Climb Rival::imagine_alone(const Turn& turn, const Climb& climb) {
  const Situation& real = turn.situation;
  const Situation alone{.markers = {real.markers[real.mover]},
                        .needed = {real.needed[real.mover]},
                        .closed = real.closed};
  if (!solver_) solver_ = std::make_unique<TurnSolver>();
  if (solver_->situation() != alone) solver_->suppose(alone, built_in_network(alone));
  return solver_->ladders().climb_at(turn.ladders.towers_at(climb));
}

}  // namespace slidestop::cantstop
