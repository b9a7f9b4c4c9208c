#include "coach.hpp"

#include "pairings.hpp"
#include "roll_or_stop.hpp"

namespace slidestop::cantstop {
namespace {

/// The gap between the best two choices, in units of the network's approximate error. Near either
/// end of the scale even a clearly best choice leads by little, so there the result is always 1.
double relative_gap(const State& state, const std::vector<RatedAction>& options) {
  const double best = options[0].value;
  const bool is_solo = scale_of(state) == Scale::turns_left;
  const bool is_open_game = is_solo ? best > 1.5 : best > 0.1 && best < 0.9;
  if (!is_open_game || options.size() < 2) return 1;
  return loss_of(options, options[1].action) / (is_solo ? 0.012 : 0.003);
}

bool both_win(const State& state, Play one, Play other) {
  const Turn turn(state);
  return turn.wins(turn.after(one)) && turn.wins(turn.after(other));
}

Slip slip_of(const Action& played) {
  if (std::holds_alternative<Roll>(played)) return Slip::rolled_too_long;
  if (std::holds_alternative<Stop>(played)) return Slip::stopped_early;
  return std::holds_alternative<Play>(played) ? Slip::wrong_pairing : Slip::none;
}

Reasons reasons_of(const std::vector<Claim>& claims) { return {claims.begin(), claims.end()}; }

}  // namespace

Analysis Coach::analyse(const State& state) {
  Analysis analysis;
  for (const auto& [action, value] : evaluator_.options(state)) analysis.push_back({action, value});
  return analysis;
}

Tip Coach::tip(const State& state) {
  using enum Claim::Kind;
  constexpr double too_close_to_tell = 0.1;
  const std::vector<RatedAction> options = evaluator_.options(state);
  const double gap = relative_gap(state, options);
  const auto* play = std::get_if<Play>(&options[0].action);
  const auto* next = options.size() > 1 ? std::get_if<Play>(&options[1].action) : nullptr;

  std::vector<Claim> claims;
  if (play != nullptr && next == nullptr) {
    claims = {claim_about(take_only_play, *play)};
  } else if (play != nullptr && (gap < too_close_to_tell || both_win(state, *play, *next))) {
    claims = {claim_about(take_either, *play)};
    claims[0].other = *next;
  } else {
    claims = compare(state, options[0].action, next != nullptr ? *next : Action{});
    if (gap < 1 && claims.back().kind != almost_as_good) claims.push_back({close_call});
  }
  return {analyse(state), reasons_of(claims)};
}

Reasons Coach::hint(const State& state) {
  if (!state.dice()) return {risk_hint(state)};
  const std::vector<RatedAction> options = evaluator_.options(state);
  if (options.size() < 2) return {Claim{Claim::Kind::hint_compare}};
  const Turn turn(state);
  WhatIf experiments = what_if(turn);
  return {pairing_hint(std::get<Play>(options[0].action), std::get<Play>(options[1].action),
                       experiments)};
}

Judgement Coach::judge(const State& state, Action action) {
  if (std::holds_alternative<Roll>(action)) action = Roll{};
  const std::vector<RatedAction> options = evaluator_.options(state);
  const double loss = loss_of(options, action);
  Judgement judgement{.player = state.turn(),
                      .played = action,
                      .best = action,
                      .loss = loss,
                      .grade = grade_of_loss(loss, scale_of(state))};
  if (judgement.grade == Grade::best) {
    judgement.forced = options.size() == 1 || is_first_roll(state);
    return judgement;
  }
  const Action& best = options.front().action;
  judgement.best = best;
  judgement.slip = slip_of(action);
  judgement.reasons = std::holds_alternative<Resign>(action)
                          ? Reasons{Claim{Claim::Kind::play_on}}
                          : reasons_of(compare(state, best, action));
  return judgement;
}

std::vector<Claim> Coach::compare(const State& state, const Action& best, const Action& other) {
  const Turn turn(state);
  WhatIf experiments = what_if(turn);
  if (!state.dice()) return reasons_to_roll_or_stop(state, best, experiments);
  return reasons_to_take(std::get<Play>(best), std::get<Play>(other), experiments);
}

WhatIf Coach::what_if(const Turn& turn) {
  if (!scratch_solver_) scratch_solver_ = std::make_unique<TurnSolver>();
  return {turn, evaluator_.solver_for(turn.situation), *scratch_solver_};
}

}  // namespace slidestop::cantstop
