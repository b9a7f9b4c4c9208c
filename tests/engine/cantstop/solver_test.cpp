#include <doctest/doctest.h>

#include <memory>
#include <numeric>

#include "cantstop/solver/turn.hpp"
#include "formula.hpp"
#include "games.hpp"
#include "reference_solvers.hpp"

namespace slidestop::cantstop {

TEST_CASE("the built-in weights are a whole file of this version, within 2 MB") {
  CHECK(is_weights_file(built_in_weights()));
  CHECK(built_in_weights().size() <= 2'000'000);
}

TEST_CASE("chances add up to 1, and a mirror hardly changes them") {
  double mirror_gap = 0;
  const std::vector<State> states = any_states(300, 20);
  for (const State& state : states) {
    const Situation situation = Turn(state).situation;
    if (situation.solo()) continue;
    const Network network = built_in_network(situation);
    const Values values = network.values(situation);
    CHECK(std::accumulate(values.begin(), values.end(), 0.0) == doctest::Approx(1));
    mirror_gap += std::abs(values[0] - network.values(situation.mirrored())[0]);
  }
  CHECK(mirror_gap / static_cast<double>(states.size()) < 0.02);
}

TEST_CASE("the solver agrees with plain recursion in every kind of game") {
  const auto solver = std::make_unique<TurnSolver>();
  Random random(2);
  for (const NetworkKind& kind : network_kinds) {
    INFO(std::string(kind.name));
    CHECK(gap_to_reference(*solver, late_situation(kind, 2, 4, random), random) < 1e-5);
  }
}

TEST_CASE("the solver agrees with plain recursion when a formula judges the ends of a turn") {
  FormulaPlayer player;
  Random random(6);
  for (const Variant variant : {Variant::standard, Variant::jump, Variant::forced}) {
    const Situation situation =
        late_situation(network_kinds[network_index(2, variant)], 2, 4, random);
    const auto value_after = [](const Situation& end) { return 1 - formula_chance(end); };
    ReferenceTurn reference(situation, value_after, value_after(situation.after_turn({})));
    TurnSolver& solver = player.solver_for(situation);
    CHECK(solver.bust_value() + solver.gain({}) ==
          doctest::Approx(reference.value({})).epsilon(1e-5));
  }
}

TEST_CASE("the formula counts a column that is won among the three highest shares") {
  const Turn turn(state_of("3,1,0,0,0,0,0,3,0,2,0/0,0,0,0,0,0,0,0,0,0,2 turn=1"));
  const double score = 0.6431 * (1 + 2 / 5.0 + 3 / 9.0 - 2 / 3.0) + 0.6591 + 0.2690;
  CHECK(formula_chance(turn.situation) == doctest::Approx(1 / (1 + std::exp(-score))));
}

TEST_CASE("a second network has its share in each stop, and in a bust") {
  const Turn turn(state_of(
      "0,0,1,0,0,0,0,0,0,0,0/0,0,0,1,0,0,0,0,0,0,0/3,0,0,0,8,9,0,0,0,0,0 turn=1 towers=4:3,7:2"));
  const Network network = built_in_network(turn.situation);
  const Network other = network_in(built_in_weights(), turn.situation, Opponents::weaker);
  const auto expected = [&](const Heights& towers) {
    const Situation end = turn.situation.after_turn(towers);
    const float score = 0.75F * network.score_for(end, 0) + 0.25F * other.score_for(end, 0);
    return doctest::Approx(chance_from_score(score)).epsilon(1e-4);
  };
  const auto solver = std::make_unique<TurnSolver>();
  solver->start(turn.situation, network, SecondNetwork{other, 0.25F});
  CHECK(solver->bust_value() == expected({}));
  CHECK(solver->bust_value() + solver->stop_gain(turn.climb) ==
        expected(turn.paths.towers_at(turn.climb)));
}

TEST_CASE("every game looks better against weaker players than among equals") {
  for (const NetworkKind& kind : std::span(network_kinds).subspan(1)) {
    const Setup setup{.players = static_cast<int>(kind.seats), .variant = kind.variant};
    const Situation start = Turn(*State::create(setup)).situation;
    CHECK(network_in(built_in_weights(), start, Opponents::weaker).value_after_turn(start) >
          built_in_network(start).value_after_turn(start) + 0.1F);
  }
}

TEST_CASE("a solo bust is worth what the position itself is") {
  const auto solver = std::make_unique<TurnSolver>();
  Random random(3);
  for (int trial = 0; trial < 20; ++trial) {
    const Situation situation = late_situation(network_kinds[0], trial % 5, 13, random);
    solver->start(situation, built_in_network(situation));
    CHECK(solver->gain({}) == doctest::Approx(1).epsilon(1e-4));
  }
}

TEST_CASE("any vector code, and any order of questions, give the same answers to the bit") {
  const auto fast = std::make_unique<TurnSolver>();
  const auto baseline = std::make_unique<TurnSolver>(Simd::baseline);
  for (const State& state : any_states(80, 30)) {
    const Turn turn(state);
    fast->start(turn.situation, built_in_network(turn.situation));
    baseline->start(turn.situation, built_in_network(turn.situation));
    const float whole_turn = fast->gain({});
    CHECK(baseline->roll_gain(turn.climb) == fast->roll_gain(turn.climb));
    CHECK(baseline->stop_gain(turn.climb) == fast->stop_gain(turn.climb));
    CHECK(baseline->gain({}) == whole_turn);
  }
}

TEST_CASE("the exact solver knows a game that can be worked out by hand") {
  // Only the last square of column 7 is left, and 834 of the 1,296 rolls have a 7.
  Situation situation{.needed = {1}};
  situation.closed.fill(true);
  situation.closed[track_of(7)] = false;
  situation.markers[0][track_of(7)] = 12;
  CHECK(ExactSolo().turns(situation) == doctest::Approx(1296.0 / 834));
}

TEST_CASE("master's estimates and play are close to exact in late solo games") {
  const auto solver = std::make_unique<TurnSolver>();
  Random random(4);
  const Situation situation = late_solo(1, 2, 2, random);
  const double best = ExactSolo().turns(situation);
  const double played = ExactSolo(solver.get()).turns(situation);
  solver->start(situation, built_in_network(situation));
  CHECK(std::abs(-solver->bust_value() - best) < 0.02);
  CHECK(played > best - 1e-9);
  CHECK(played < best + 0.005);
}

}  // namespace slidestop::cantstop
