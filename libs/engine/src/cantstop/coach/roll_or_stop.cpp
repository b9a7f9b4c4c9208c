#include "roll_or_stop.hpp"

#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {
namespace {

double chance_to_bust(const State& state) {
  return static_cast<double>(busting_rolls(state.board())) / possible_rolls;
}

std::vector<int> tower_columns(const State& state) {
  std::vector<int> columns;
  for (const Column& column : state.board().columns()) {
    if (column.has_tower()) columns.push_back(column.number());
  }
  return columns;
}

/// The reason in cases that need no calculation of odds.
std::optional<Claim> obvious_reason(const State& state, const Turn& turn, bool stops) {
  using enum Claim::Kind;
  if (turn.wins(turn.climb)) return Claim{stop_to_win, state.board().topped_columns()};
  if (turn.climb.towers.empty()) return Claim{roll_nothing_to_lose};
  if (const auto column = state.forced_column()) {
    return Claim{.kind = roll_forced, .columns = {*column}, .column = *column};
  }
  const int busts = busting_rolls(state.board());
  if (busts == 0 && !stops) return Claim{roll_no_bust};
  if (busts == possible_rolls && stops) return Claim{stop_bust_certain, tower_columns(state)};
  return std::nullopt;
}

/// Finds an opponent who needs one column, and who would make stopping right by needing two.
std::optional<Claim> threat_to_win(WhatIf& what_if) {
  const Turn& turn = what_if.turn();
  const Situation& real = turn.situation;
  for (std::size_t seat = 0; seat < real.seats; ++seat) {
    if (seat == real.mover || real.needed[seat] > 1) continue;
    Situation without_threat = real;
    without_threat.needed[seat] = 2;
    if (what_if.roll_advantage_in(without_threat) > 0) continue;
    return Claim{.kind = Claim::Kind::roll_opponent_may_win, .player = turn.player_in_seat[seat]};
  }
  return std::nullopt;
}

Claim threat_claim(const Turn& turn, std::size_t seat, std::size_t track) {
  return {.kind = Claim::Kind::roll_opponent_may_take,
          .columns = {column_of(track)},
          .column = column_of(track),
          .player = turn.player_in_seat[seat]};
}

/// Finds a column where an opponent's marker explains at least half of the advantage of rolling.
std::optional<Claim> threat_from_a_marker(WhatIf& what_if) {
  const Turn& turn = what_if.turn();
  std::optional<Claim> claim;
  double least_advantage = what_if.roll_advantage() / 2;
  for (const auto [track, left] : turn.climb.towers) {
    const auto opponent = turn.situation.top_opponent(track);
    if (!opponent || left == 0) continue;
    const double advantage = what_if.roll_advantage_in(uncontested(turn.situation, track));
    if (advantage >= least_advantage) continue;
    least_advantage = advantage;
    claim = threat_claim(turn, *opponent, track);
  }
  return claim;
}

/// Finds a nearly won column where most losses after a stop come from the next player capturing it.
std::optional<Claim> threat_to_capture(WhatIf& what_if) {
  constexpr std::size_t nearly_there = 2;
  const Turn& turn = what_if.turn();
  for (const auto [track, left] : turn.climb.towers) {
    if (left == 0 || left > nearly_there || what_if.capture_risk(track) <= 0.5) continue;
    return threat_claim(turn, turn.situation.seat_after(turn.situation.mover), track);
  }
  return std::nullopt;
}

std::optional<Claim> opponent_threat(WhatIf& what_if) {
  if (what_if.turn().situation.solo()) return std::nullopt;
  if (auto claim = threat_to_win(what_if)) return claim;
  if (auto claim = threat_from_a_marker(what_if)) return claim;
  return threat_to_capture(what_if);
}

Claim advice_to_stop(const State& state, double risk) {
  using enum Claim::Kind;
  constexpr double high_risk = 0.25;
  if (std::vector<int> tops = state.board().topped_columns(); !tops.empty())
    return {stop_for_tops, std::move(tops)};
  return {risk >= high_risk ? stop_for_risk : stop_for_stake};
}

Claim advice_to_roll(WhatIf& what_if, double risk) {
  using enum Claim::Kind;
  constexpr double low_risk = 0.15;
  return opponent_threat(what_if).value_or(
      Claim{risk <= low_risk ? roll_low_risk : roll_worth_risk});
}

}  // namespace

std::vector<Claim> reasons_to_roll_or_stop(const State& state, const Action& best,
                                           WhatIf& what_if) {
  using enum Claim::Kind;
  const Turn& turn = what_if.turn();
  const bool stops = std::holds_alternative<Stop>(best);
  if (auto obvious = obvious_reason(state, turn, stops)) return {*std::move(obvious)};

  // Rolling is worth (1 - risk) x (loss + gain) more than a bust, and stopping is worth the loss.
  const double risk = chance_to_bust(state);
  const double loss = what_if.real().stop_gain(turn.climb);
  if (loss <= 0) return {Claim{roll_nothing_to_keep}};
  const double gain = what_if.real().roll_gain(turn.climb) / (1 - risk) - loss;
  if (gain <= 0) return {Claim{stop_nothing_to_gain}};
  std::vector<Claim> claims{stops ? advice_to_stop(state, risk) : advice_to_roll(what_if, risk)};
  claims.push_back({.kind = stops ? risk_over_limit : risk_under_limit,
                    .columns = tower_columns(state),
                    .chance = risk,
                    .limit = gain / (loss + gain)});
  // In a game that is all but decided, the amounts would read as nothing.
  if (loss >= (turn.situation.solo() ? 0.005 : 0.0005)) {
    claims.push_back({.kind = turn.situation.solo() ? stake_in_turns : stake_in_points,
                      .columns = tower_columns(state),
                      .count = state.board().steps_at_stake(),
                      .loss = loss,
                      .gain = gain});
  }
  return claims;
}

Claim risk_hint(const State& state) {
  return {.kind = Claim::Kind::hint_risk,
          .columns = tower_columns(state),
          .count = state.board().steps_at_stake(),
          .chance = chance_to_bust(state)};
}

}  // namespace slidestop::cantstop
