#include "slide5/coach/reasons.hpp"

#include "slide5/coach/faults.hpp"
#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {
namespace {

using Outcome = Proof::Outcome;

Claim about(int lane, Claim::Kind kind) { return {.kind = kind, .slot = lane + 1}; }

bool is_quick_win(const Appraisal& appraisal, int lane) {
  return appraisal.is(lane, Outcome::win) && appraisal.known(lane).value_or(Proof{}).moves;
}

/// How a move that is known to win does it.
Claim way_to_win(const Appraisal& appraisal, int lane) {
  using enum Claim::Kind;
  const std::optional<int> moves = appraisal.known(lane).value_or(Proof{}).moves;
  if (!moves) return {.kind = wins_slowly, .slot = lane + 1, .count = proof_horizon / 2};
  const Board after = Successors(appraisal.board)[lane];
  const Attack attack = attack_from(appraisal.board, lane, *moves);
  Claim claim{.kind = wins, .cells = attack.lines, .slot = lane + 1, .count = own_moves(*moves)};
  if (*moves == 1) {
    claim.kind = fives_in(after.mine) != 0 ? makes_five_for_both : makes_five;
  } else if (*moves == 3 && fives_within_reach(after.passed()) != 0) {
    claim.kind = attack.is_fork ? forks : forces_five;
  }
  return claim;
}

/// For the best move of a lost game. Losses that are too long to count cannot be compared.
Claim way_to_resist(const Appraisal& appraisal, int lane) {
  const auto uncounted = [&](int each) { return !appraisal.known(each).value_or(Proof{}).moves; };
  const bool is_longest = !any_lane(all_lanes & ~(1U << lane), uncounted);
  return about(lane, is_longest ? Claim::Kind::holds_out : Claim::Kind::looks_best);
}

/// The best move and those that are as good, or look it.
LaneSet equals_of_best(const Appraisal& appraisal) {
  const int best = appraisal.best();
  return lanes_where(all_lanes, [&](int lane) {
    return appraisal.known(lane) == appraisal.known(best) &&
           appraisal.value(best) - appraisal.value(lane) <= close_gap;
  });
}

/// Whether the best move stands alone, or is one of several.
std::optional<Claim> company_of_best(const Appraisal& appraisal) {
  using enum Claim::Kind;
  const int best = appraisal.best();
  const LaneSet others = all_lanes & ~(1U << best);
  const bool is_won = appraisal.is(best, Outcome::win);
  const bool is_drawn = appraisal.is(best, Outcome::draw);
  if (const LaneSet equals = equals_of_best(appraisal); !std::has_single_bit(equals)) {
    Claim claim{.kind = is_drawn ? all_draw : look_equal, .slot = best + 1, .slots = equals};
    if (is_won) claim.kind = all_win;
    return claim;
  }
  const LaneSet losing = appraisal.known_to(Outcome::loss);
  if (is_won && (losing | appraisal.known_to(Outcome::draw)) == others)
    return about(best, only_win);
  if (losing == others) return about(best, is_drawn ? only_draw : only_hope);
  return std::nullopt;
}

/// The opponent's threat and the best move's answer, if a threat is what the worse move overlooks.
Claims defence_by_best(const Appraisal& appraisal, int worse) {
  const auto threat = quickest_attack(appraisal.board.passed(), threat_horizon);
  if (!threat) return {};
  const Successors next(appraisal.board);
  const bool matters = threat->moves == 1 || (has_lane(next.continuing(), worse) &&
                                              wins_within(next[worse], threat->moves));
  if (!matters) return {};
  const int count = own_moves(threat->moves);
  return {{.kind = Claim::Kind::threatened,
           .cells = threat->lines,
           .reply = threat->lane + 1,
           .count = count},
          {.kind = Claim::Kind::stops_that,
           .cells = threat->lines,
           .slot = appraisal.best() + 1,
           .count = count}};
}

std::optional<Claim> merit_over(const Appraisal& appraisal, int worse) {
  return first_unshared(merits_of(appraisal.board, appraisal.best()),
                        merits_of(appraisal.board, worse));
}

std::optional<Claim> trap_of_best(const Appraisal& appraisal, const Appraiser& appraiser) {
  const int best = appraisal.best();
  const Appraisal answers = appraiser.appraise(Successors(appraisal.board)[best], 0);
  const int losing = std::popcount(answers.known_to(Outcome::loss));
  if (losing == 0) return std::nullopt;
  return Claim{.kind = Claim::Kind::sets_trap, .slot = best + 1, .count = losing};
}

/// What sets the best move apart from the next best, where the game is neither won nor lost.
Claims edge_of_best(const Appraisal& appraisal, const Appraiser& appraiser) {
  const LaneSet worse_lanes = all_lanes & ~equals_of_best(appraisal);
  if (worse_lanes != 0) {
    const int worse = first_of(appraisal.ranking(), worse_lanes);
    if (Claims defence = defence_by_best(appraisal, worse); !defence.empty()) return defence;
    if (const auto merit = merit_over(appraisal, worse)) return {*merit};
    if (std::popcount(worse_lanes) == slot_count - 1) {
      if (const auto fault = fault_of(appraisal, worse, appraiser)) return {*fault};
    }
  }
  if (!appraisal.is(appraisal.best(), Outcome::draw)) return {};
  const auto trap = trap_of_best(appraisal, appraiser);
  return trap ? Claims{*trap} : Claims{};
}

/// Nobody can see a long win coming, so what the move does on the board is said first.
Claims edge_of_slow_win(const Appraisal& appraisal) {
  const int best = appraisal.best();
  const LaneSet worse_lanes = all_lanes & ~equals_of_best(appraisal);
  const Claim slow_win = way_to_win(appraisal, best);
  if (worse_lanes == 0) return {slow_win};
  const int worse = first_of(appraisal.ranking(), worse_lanes);
  if (Claims defence = defence_by_best(appraisal, worse); !defence.empty()) {
    // Otherwise the claim about its company already says that it wins.
    if (!company_of_best(appraisal)) defence.push_back(slow_win);
    return defence;
  }
  const auto merit = merit_over(appraisal, worse);
  return merit ? Claims{*merit, slow_win} : Claims{slow_win};
}

/// What the best move does about a fault that loses in `count` moves.
Claim remedy_for_loss(const Appraisal& appraisal, const Claim& fault) {
  const bool stood_before = wins_within(appraisal.board.passed(), 2 * fault.count - 1);
  return {.kind = stood_before ? Claim::Kind::stops_that : Claim::Kind::avoids_that,
          .cells = fault.cells,
          .slot = appraisal.best() + 1,
          .count = fault.count};
}

/// What to say of the best move, once it is known what is wrong with another.
Claim remedy_for(const Appraisal& appraisal, int lane, const std::optional<Claim>& fault) {
  using enum Claim::Kind;
  const int best = appraisal.best();
  if (is_quick_win(appraisal, best)) return way_to_win(appraisal, best);
  if (appraisal.is(best, Outcome::loss)) return way_to_resist(appraisal, best);
  if (fault && (fault->kind == allows_win || fault->kind == allows_fork))
    return remedy_for_loss(appraisal, *fault);
  if (appraisal.is(best, Outcome::win)) return way_to_win(appraisal, best);
  if (const auto merit = merit_over(appraisal, lane)) return *merit;
  return about(best, appraisal.is(best, Outcome::draw) ? draws : looks_best);
}

bool is_only_move(const Claim& claim) {
  using enum Claim::Kind;
  return claim.kind == only_win || claim.kind == only_draw || claim.kind == only_hope;
}

}  // namespace

Claims reasons_for(const Appraisal& appraisal, const Appraiser& appraiser) {
  using enum Claim::Kind;
  const int best = appraisal.best();
  if (appraisal.is(best, Outcome::loss)) return {{lost}, way_to_resist(appraisal, best)};
  Claims claims;
  if (is_quick_win(appraisal, best)) {
    claims = {way_to_win(appraisal, best)};
  } else {
    claims = appraisal.is(best, Outcome::win) ? edge_of_slow_win(appraisal)
                                              : edge_of_best(appraisal, appraiser);
  }
  if (has_lane(Successors(appraisal.board).winning(), best)) return claims;

  if (const auto company = company_of_best(appraisal)) {
    claims.push_back(*company);
  } else if (claims.empty()) {
    claims = {about(best, looks_best), {unexplained}};
  } else if (!names_best(claims.back())) {
    claims.push_back(about(best, looks_best));
  }
  return claims;
}

Claims reasons_against(const Appraisal& appraisal, int lane, const Appraiser& appraiser) {
  using enum Claim::Kind;
  const int best = appraisal.best();
  const bool are_estimates = !appraisal.known(lane) && !appraisal.known(best);
  if (are_estimates && has_lane(equals_of_best(appraisal), lane)) {
    return {about(lane, looks_close), about(best, looks_best)};
  }
  const std::optional<Claim> fault = fault_of(appraisal, lane, appraiser);
  const Claim remedy = remedy_for(appraisal, lane, fault);
  Claims claims{fault.value_or(about(lane, looks_weaker)), remedy};
  if (!fault && remedy.kind == looks_best) claims.push_back({unexplained});

  const std::optional<Claim> company = company_of_best(appraisal);
  const bool says_little = remedy.kind == draws || remedy.kind == looks_best;
  if (company && is_only_move(*company) && says_little) claims[1] = *company;
  return claims;
}

Reasons addressed_to(Side mover, const Claims& claims) {
  Reasons reasons;
  for (Claim claim : claims) {
    claim.mover = mover;
    reasons.emplace_back(claim);
  }
  return reasons;
}

}  // namespace slidestop::slide5
