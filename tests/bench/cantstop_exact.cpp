// Compares Can't Stop's turn solver with plain recursion on whole turns, and master with late solo
// games that are solved exactly.

#include <fmt/format.h>

#include <memory>

#include "cantstop_check.hpp"
#include "engine/cantstop/reference_solvers.hpp"

namespace slidestop::cantstop {
namespace {

bool check_whole_turns(TurnSolver& solver, Random& random) {
  constexpr int turns_of_each_kind = 3;
  double gap = 0;
  for (const NetworkKind& kind : network_kinds) {
    for (int turn = 0; turn < turns_of_each_kind; ++turn) {
      const Situation situation = late_situation(kind, turn % 3, longest_track, random);
      gap = std::max(gap, gap_to_reference(solver, situation, random));
    }
  }
  fmt::print("widest gap to plain recursion in {} turns: {:.1e}\n",
             turns_of_each_kind * network_kinds.size(), gap);
  return gap < 1e-4;
}

bool check_late_solo_games(TurnSolver& solver, Random& random) {
  constexpr int games = 5;
  double widest_loss = 0;
  fmt::print("needed positions  exact estimate master\n");
  for (int game = 0; game < games; ++game) {
    const int needed = game < 3 ? 1 : 2;
    const Situation situation = late_solo(needed, 2, needed == 1 ? 3 : 2, random);
    ExactSolo exact;
    const double best = exact.turns(situation);
    const double played = ExactSolo(&solver).turns(situation);
    solver.start(situation, built_in_network(situation));
    fmt::print("{:6} {:9} {:.4f}   {:.4f} {:.4f}\n", needed, exact.positions(), best,
               -solver.bust_value(), played);
    widest_loss = std::max(widest_loss, played - best);
  }
  fmt::print("master needs at most {:.4f} turns more than perfect play\n", widest_loss);
  return widest_loss < 0.02;
}

}  // namespace

Verdict check_exact(std::span<char*> words) {
  if (!words.empty()) return Verdict::wrong_usage;
  const auto solver = std::make_unique<TurnSolver>();
  Random random(1);
  const bool turns_agree = check_whole_turns(*solver, random);
  return check_late_solo_games(*solver, random) && turns_agree ? Verdict::passed : Verdict::failed;
}

}  // namespace slidestop::cantstop
