#include "slide5/coach/reasons.hpp"
#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {

Claim hint_for(const Evaluation& evaluation) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  if (evaluation.is(best, Proof::Outcome::loss)) return {lost};
  if (evaluation.is(best, Proof::Outcome::win)) {
    const std::optional<int> moves = evaluation.known(best).value_or(Proof{}).moves;
    if (!moves) return {can_win_slowly};
    const Attack attack = attack_from(evaluation.board, best, *moves);
    return {.kind = attack.is_fork ? can_fork : can_win,
            .cells = attack.lines,
            .count = own_moves(*moves)};
  }
  const int losing = std::popcount(evaluation.known_to(Proof::Outcome::loss));
  if (losing == 0) return {looks_calm};
  if (const auto threat = quickest_attack(evaluation.board.passed(), threat_horizon)) {
    return {.kind = must_defend, .cells = threat->lines, .count = own_moves(threat->moves)};
  }
  return {.kind = pitfalls, .count = losing};
}

}  // namespace slidestop::slide5
