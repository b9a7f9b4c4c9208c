#include "slide5/coach/reasons.hpp"

#include "slide5/coach/faults.hpp"
#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {
namespace {

using Outcome = Proof::Outcome;

Claim claim_about(int lane, Claim::Kind kind) { return {.kind = kind, .slot = lane + 1}; }

bool is_quick_win(const Evaluation& evaluation, int lane) {
  return evaluation.is(lane, Outcome::win) && evaluation.known(lane).value_or(Proof{}).moves;
}

/// How a move that is known to win does it.
Claim win_claim(const Evaluation& evaluation, int lane) {
  using enum Claim::Kind;
  const std::optional<int> moves = evaluation.known(lane).value_or(Proof{}).moves;
  if (!moves) return {.kind = wins_slowly, .slot = lane + 1, .count = proof_horizon / 2};
  const Board after = Successors(evaluation.board)[lane];
  const Attack attack = attack_from(evaluation.board, lane, *moves);
  Claim claim{.kind = wins, .cells = attack.lines, .slot = lane + 1, .count = own_moves(*moves)};
  if (*moves == 1) {
    claim.kind = fives_in(after.mine) != 0 ? makes_five_for_both : makes_five;
  } else if (*moves == 3 && fives_within_reach(after.passed()) != 0) {
    claim.kind = attack.is_fork ? forks : forces_five;
  }
  return claim;
}

/// The claim for the best move of a lost game. Losses beyond the prover's horizon have no length,
/// so they cannot be compared.
Claim resistance_claim(const Evaluation& evaluation, int lane) {
  const auto uncounted = [&](int each) { return !evaluation.known(each).value_or(Proof{}).moves; };
  const bool is_longest = !any_lane(all_lanes & ~(1U << lane), uncounted);
  return claim_about(lane, is_longest ? Claim::Kind::holds_out : Claim::Kind::looks_best);
}

/// The best move, and the moves that are as good or estimated to be close.
LaneSet equals_of_best(const Evaluation& evaluation) {
  const int best = evaluation.best();
  return lanes_where(all_lanes, [&](int lane) {
    return evaluation.known(lane) == evaluation.known(best) &&
           evaluation.value(best) - evaluation.value(lane) <= close_gap;
  });
}

/// A claim that the best move is the only good one, or one of several equals.
std::optional<Claim> uniqueness_of_best(const Evaluation& evaluation) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  const LaneSet others = all_lanes & ~(1U << best);
  const bool is_won = evaluation.is(best, Outcome::win);
  const bool is_drawn = evaluation.is(best, Outcome::draw);
  if (const LaneSet equals = equals_of_best(evaluation); !std::has_single_bit(equals)) {
    Claim claim{.kind = is_drawn ? all_draw : look_equal, .slot = best + 1, .slots = equals};
    if (is_won) claim.kind = all_win;
    return claim;
  }
  const LaneSet losing = evaluation.known_to(Outcome::loss);
  if (is_won && (losing | evaluation.known_to(Outcome::draw)) == others)
    return claim_about(best, only_win);
  if (losing == others) return claim_about(best, is_drawn ? only_draw : only_hope);
  return std::nullopt;
}

/// The best move's block and the threat that it meets, if a threat is what the worse move
/// overlooks.
Claims defence_by_best(const Evaluation& evaluation, int worse) {
  const auto threat = quickest_attack(evaluation.board.passed(), threat_horizon);
  if (!threat) return {};
  const Successors next(evaluation.board);
  const bool matters = threat->moves == 1 || (has_lane(next.continuing(), worse) &&
                                              wins_within(next[worse], threat->moves));
  if (!matters) return {};
  const int count = own_moves(threat->moves);
  return {{.kind = Claim::Kind::blocks,
           .cells = threat->lines,
           .slot = evaluation.best() + 1,
           .count = count},
          {.kind = Claim::Kind::threatened,
           .cells = threat->lines,
           .reply = threat->lane + 1,
           .count = count}};
}

std::optional<Claim> benefit_over(const Evaluation& evaluation, int worse) {
  return telling_effect(benefits_of, evaluation, evaluation.best(), worse);
}

bool is_only_move(const Claim& claim) {
  using enum Claim::Kind;
  return claim.kind == only_win || claim.kind == only_draw || claim.kind == only_hope;
}

Claims joined(Claims first, const Claims& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::optional<Claim> trap_of_best(const Evaluation& evaluation, const Evaluator& evaluator) {
  const int best = evaluation.best();
  const Evaluation answers = evaluator.evaluate(Successors(evaluation.board)[best], 0);
  const int losing = std::popcount(answers.known_to(Outcome::loss));
  if (losing == 0) return std::nullopt;
  return Claim{.kind = Claim::Kind::sets_trap, .slot = best + 1, .count = losing};
}

/// For a best move that does nothing which shows: what it spares the player, given the `faults` of
/// a worse move.
Claim merit_over(const Evaluation& evaluation, const Claims& faults) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  if (const auto only = uniqueness_of_best(evaluation); only && is_only_move(*only)) return *only;
  if (evaluation.is(best, Outcome::draw)) return claim_about(best, draws);
  if (faults.empty())
    return claim_about(best, evaluation.looks_won(best) ? looks_winning : looks_best);
  if (faults.front().kind == looks_lenient) return claim_about(best, looks_pressing);
  return claim_about(best, evaluation.looks_won(best) ? looks_winning : looks_safest);
}

/// What sets the best move apart, where the game is not known to be won or lost.
Claims reasons_for_open_game(const Evaluation& evaluation, const Evaluator& evaluator) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  const LaneSet equals = equals_of_best(evaluation);
  const std::optional<Claim> uniqueness = uniqueness_of_best(evaluation);
  Claims among_others = uniqueness ? Claims{*uniqueness} : Claims{};
  const int worse = first_of(evaluation.ranking(), all_lanes & ~equals);
  if (equals != all_lanes) {
    if (const Claims defence = defence_by_best(evaluation, worse); !defence.empty())
      return joined(defence, among_others);
    if (const auto benefit = benefit_over(evaluation, worse)) {
      const bool has_more_to_say = !uniqueness && evaluation.looks_won(best);
      return joined({*benefit},
                    has_more_to_say ? Claims{claim_about(best, looks_winning)} : among_others);
    }
  }
  // A trap is why the move is advised, so it is not then called the equal of others.
  if (evaluation.is(best, Outcome::draw) && !std::has_single_bit(equals)) {
    if (const auto trap = trap_of_best(evaluation, evaluator))
      return {*trap, claim_about(best, trap_may_fail)};
  }
  if (equals == all_lanes) return among_others;

  const Claims faults = faults_of(evaluation, worse, evaluator);
  const Claim merit = merit_over(evaluation, faults);
  if (!std::has_single_bit(equals)) return joined({merit}, among_others);
  return joined({merit},
                faults.empty() && merit.kind == looks_best ? Claims{{unexplained}} : faults);
}

/// A player cannot see a long win, so the move's visible effect is stated first.
Claims reasons_for_slow_win(const Evaluation& evaluation) {
  const int best = evaluation.best();
  const LaneSet worse_lanes = all_lanes & ~equals_of_best(evaluation);
  const Claim slow_win = win_claim(evaluation, best);
  if (worse_lanes == 0) return {slow_win};
  const int worse = first_of(evaluation.ranking(), worse_lanes);
  if (Claims defence = defence_by_best(evaluation, worse); !defence.empty()) {
    // Otherwise the claim from `uniqueness_of_best` will say that the move wins.
    if (!uniqueness_of_best(evaluation)) defence.push_back(slow_win);
    return defence;
  }
  const auto benefit = benefit_over(evaluation, worse);
  return benefit ? Claims{*benefit, slow_win} : Claims{slow_win};
}

/// What the best move does about a fault that loses in `count` moves.
Claim remedy_for_loss(const Evaluation& evaluation, const Claim& fault) {
  const bool stood_before = wins_within(evaluation.board.passed(), 2 * fault.count - 1);
  return {.kind = stood_before ? Claim::Kind::stops_that : Claim::Kind::avoids_that,
          .cells = fault.cells,
          .slot = evaluation.best() + 1,
          .count = fault.count};
}

/// The claim about the best move that follows the `faults` of the move in `lane`.
Claim remedy_for(const Evaluation& evaluation, int lane, const Claims& faults) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  if (is_quick_win(evaluation, best)) return win_claim(evaluation, best);
  if (evaluation.is(best, Outcome::loss)) return resistance_claim(evaluation, best);
  if (!faults.empty() && (faults[0].kind == allows_win || faults[0].kind == allows_fork))
    return remedy_for_loss(evaluation, faults[0]);
  if (evaluation.is(best, Outcome::win)) return win_claim(evaluation, best);
  if (const auto benefit = benefit_over(evaluation, lane)) return *benefit;
  return merit_over(evaluation, faults);
}

}  // namespace

Claims reasons_for(const Evaluation& evaluation, const Evaluator& evaluator) {
  const int best = evaluation.best();
  if (evaluation.is(best, Outcome::loss))
    return {{Claim::Kind::lost}, resistance_claim(evaluation, best)};
  if (!evaluation.is(best, Outcome::win)) return reasons_for_open_game(evaluation, evaluator);

  Claims claims = is_quick_win(evaluation, best) ? Claims{win_claim(evaluation, best)}
                                                 : reasons_for_slow_win(evaluation);
  if (has_lane(Successors(evaluation.board).winning(), best)) return claims;
  if (const auto uniqueness = uniqueness_of_best(evaluation)) claims.push_back(*uniqueness);
  return claims;
}

Claims reasons_against(const Evaluation& evaluation, int lane, const Evaluator& evaluator) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  const bool are_estimates = !evaluation.known(lane) && !evaluation.known(best);
  if (are_estimates && has_lane(equals_of_best(evaluation), lane)) {
    return {claim_about(lane, looks_close), claim_about(best, looks_best)};
  }

  const Claims faults = faults_of(evaluation, lane, evaluator);
  const Claim remedy = remedy_for(evaluation, lane, faults);
  if (faults.empty()) {
    const bool says_nothing = remedy.kind == looks_best || remedy.kind == looks_winning;
    return joined({remedy, claim_about(lane, looks_weaker)},
                  says_nothing ? Claims{{unexplained}} : Claims{});
  }
  // That fault is the figure for its remedy, and means little without it.
  if (faults.front().kind == looks_lenient)
    return joined({claim_about(best, looks_pressing)}, faults);
  return joined(faults, {remedy});
}

Reasons to_reasons(Side mover, const Claims& claims) {
  Reasons reasons;
  for (Claim claim : claims) {
    claim.mover = mover;
    reasons.emplace_back(claim);
  }
  return reasons;
}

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
