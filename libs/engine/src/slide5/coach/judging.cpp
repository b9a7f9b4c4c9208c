#include "slide5/coach/judging.hpp"

#include "rules/slide5/notation.hpp"
#include "slide5/coach/reasons.hpp"

namespace slidestop::slide5 {

std::string opponent_name(const State& state, Names names) {
  const Side opponent = other(state.to_move());
  if (names.size() < 2) return {letter_of(opponent)};
  return names[index_of(opponent)];
}

Judgement judge_move(const State& state, const Appraisal& appraisal, int lane, Names names) {
  int best = appraisal.best();
  const bool same_proof = appraisal.proofs[lane] == appraisal.proofs[best];
  const double loss = appraisal.value(best) - appraisal.value(lane);
  if (same_proof && loss == 0) best = lane;

  Judgement judgement{.player = index_of(state.to_move()),
                      .played = Move{lane + 1},
                      .best = Move{best + 1},
                      .loss = loss};
  if (best == lane) return judgement;
  // A slower win or a quicker loss costs nothing, but is not the best.
  judgement.grade = std::max(grade_of_loss(loss, Scale::chance), Grade::good);
  if (judgement.grade == Grade::good && same_proof) return judgement;
  judgement.comment = reason_against(appraisal, lane, opponent_name(state, names));
  return judgement;
}

}  // namespace slidestop::slide5
