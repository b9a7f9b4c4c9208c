#include "slide5/coach/judging.hpp"

#include "slide5/coach/reasons.hpp"
#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {
namespace {

/// For a move that lost something.
Slip slip_of(const Evaluation& evaluation, int lane) {
  const Successors next(evaluation.board);
  const auto threat = quickest_attack(evaluation.board.passed(), threat_horizon);
  const bool leaves_threat =
      threat && has_lane(next.continuing(), lane) && wins_within(next[lane], threat->moves);
  // A move that misses both a win and a block is classed by the shorter one, which was easier to
  // see.
  if (leaves_threat && !wins_within(evaluation.board, threat->moves)) return Slip::missed_block;
  const bool missed_win = evaluation.is(evaluation.best(), Proof::Outcome::win) &&
                          !evaluation.is(lane, Proof::Outcome::win);
  return missed_win ? Slip::missed_win : Slip::wrong_push;
}

/// Whether every slot ends the game in the same way, after the same number of moves.
bool is_no_choice(const Evaluation& evaluation) {
  const std::optional<Proof>& first = evaluation.proofs.front();
  return first && first->moves &&
         !any_lane(all_lanes, [&](int lane) { return evaluation.proofs[lane] != first; });
}

}  // namespace

Judgement judge_move(Side mover, const Evaluation& evaluation, int lane,
                     const Evaluator& evaluator) {
  int best = evaluation.best();
  const double loss = evaluation.value(best) - evaluation.value(lane);
  if (evaluation.known(lane) == evaluation.known(best) && loss == 0) best = lane;

  Judgement judgement{.player = index_of(mover),
                      .played = Move{lane + 1},
                      .best = Move{best + 1},
                      .loss = loss,
                      .forced = is_no_choice(evaluation)};
  if (best == lane) return judgement;
  // A slower win or a quicker loss costs nothing, but is not the best.
  judgement.grade = std::max(grade_of_loss(loss, Scale::chance), Grade::good);
  judgement.reasons = to_reasons(mover, reasons_against(evaluation, lane, evaluator));
  if (loss > 0) judgement.slip = slip_of(evaluation, lane);
  return judgement;
}

}  // namespace slidestop::slide5
