#pragma once

// Checks the coach's claims against the rules library and the values of `analyse`, using none of
// the code that made the claims.

#include <algorithm>
#include <cmath>

#include "games.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {

inline std::vector<Claim> claims_in(const Reasons& reasons) {
  std::vector<Claim> claims;
  for (const auto& claim : reasons) claims.push_back(std::get<Claim>(claim));
  return claims;
}

/// Checks claims on why the first of the choices is better than `worse`, which is also one of them.
class ClaimCheck {
 public:
  ClaimCheck(const State& state, const Analysis& choices, const Choice& worse)
      : state_(state), board_(state.board()), best_(choices.front()), worse_(worse) {}

  bool holds(const Claim& claim) const {
    const auto is_open = [&](int number) {
      return board_.column(number) && !board_.column(number)->is_captured();
    };
    if (!std::all_of(claim.columns.begin(), claim.columns.end(), is_open)) return false;
    if (claim.kind == unexplained) return state_.dice().has_value();
    if (claim.kind == close_call) return gap() < (state_.players() == 1 ? 0.012 : 0.003);
    if (claim.kind == almost_as_good) return gap() < (state_.players() == 1 ? 0.04 : 0.01);
    return state_.dice() ? holds_of_plays(claim) : holds_of_rolling(claim);
  }

 private:
  using enum Claim::Kind;

  static bool is_near(double one, double other) { return std::abs(one - other) < 1e-3; }
  static Play play_of(const Choice& choice) {
    return std::get<Play>(std::get<Action>(choice.action));
  }
  static bool can_stop(const State& state) { return !state.forced_column(); }
  static bool stopping_wins(const State& state) {
    return can_stop(state) && cantstop::apply(state, Stop{})->winner();
  }
  static int tower(const State& state, int column) { return state.board().column(column)->tower(); }
  static double height(const State& state, int column) {
    return static_cast<double>(tower(state, column)) / column_length(column);
  }

  static double risk_in(const State& state) {
    return static_cast<double>(busting_rolls(state.board())) / possible_rolls;
  }

  double gap() const { return std::abs(best_.value - worse_.value); }
  double risk() const { return risk_in(state_); }
  int marker(int player, int column) const {
    return board_.column(column)->marker(color_of(player));
  }
  bool is_opponent(int player) const {
    return player != state_.turn() && player < state_.players() && !state_.has_resigned(player);
  }
  bool contests(int player, int column) const {
    return is_opponent(player) && marker(player, column) > 0;
  }

  int own_square(int column) const {
    return std::max(tower(state_, column), marker(state_.turn(), column));
  }

  static int steps_of(Play play) { return play.second == 0 ? 1 : 2; }

  static int shortest_column(Play play) {
    return std::min(column_length(play.first),
                    column_length(play.second == 0 ? play.first : play.second));
  }

  static int longest_column(Play play) {
    return std::max(column_length(play.first),
                    column_length(play.second == 0 ? play.first : play.second));
  }
  double share(const State& after) const {
    double total = 0;
    for (int column = first_column; column <= last_column; ++column) {
      total +=
          std::max(tower(after, column) - own_square(column), 0) / (1.0 * column_length(column));
    }
    return total;
  }

  /// The lead of rolling over stopping must equal what good rolls gain minus what busts lose.
  /// Values are clamped near certainty, and are all 1 for the last player left.
  bool stake_adds_up(const Claim& claim) const {
    const double lead = (1 - risk()) * claim.gain - risk() * claim.loss;
    const auto is_cut_off = [&](double value) {
      return state_.players() == 1 ? value < 1.002 : value < 0.002 || value > 0.998;
    };
    return claim.count == board_.steps_at_stake() && claim.loss > 0 && claim.gain > 0 &&
           (is_cut_off(best_.value) || is_cut_off(worse_.value) ||
            is_near(is_roll(best_.action) ? lead : -lead, gap()));
  }

  bool holds_of_rolling(const Claim& claim) const {
    constexpr double rounding = 1e-6;
    const bool rolls = is_roll(best_.action);
    const bool states_risk = is_near(claim.chance, risk());
    switch (claim.kind) {
      case stop_to_win: return !rolls && stopping_wins(state_);
      case stop_bust_certain: return !rolls && risk() == 1;
      case stop_nothing_to_gain: return !rolls;
      case stop_for_risk: return !rolls && risk() >= 0.25;
      case stop_for_stake: return !rolls && board_.steps_at_stake() > 0;
      case risk_over_limit: return !rolls && states_risk && claim.chance > claim.limit - rounding;
      case roll_low_risk: return rolls && risk() <= 0.15;
      case roll_worth_risk: return rolls && risk() > 0;
      case risk_under_limit: return rolls && states_risk && claim.chance < claim.limit + rounding;
      case roll_nothing_to_lose: return rolls && board_.steps_at_stake() == 0;
      case roll_nothing_to_keep: return rolls;
      case roll_no_bust: return rolls && risk() == 0;
      case roll_forced: return rolls && state_.forced_column() == claim.column;
      case stake_in_points: return state_.players() > 1 && stake_adds_up(claim);
      case stake_in_turns: return stake_adds_up(claim);
      case stop_for_tops:
        return !rolls && !claim.columns.empty() && claim.columns == board_.topped_columns();
      case roll_opponent_may_win:
        return rolls && is_opponent(claim.player) &&
               board_.columns_won(color_of(claim.player)) == state_.goal() - 1;
      case roll_opponent_may_take:
        return rolls && is_opponent(claim.player) && tower(state_, claim.column) > 0;
      case hint_risk: return states_risk && claim.count == board_.steps_at_stake();
      default: return false;
    }
  }

  bool holds_of_plays(const Claim& claim) const {
    const bool is_for_best = claim.kind >= take && claim.kind <= take_to_avoid_race;
    if (claim.play != play_of(is_for_best ? best_ : worse_)) return false;
    const State good = *cantstop::apply(state_, play_of(best_));
    const State bad = *cantstop::apply(state_, play_of(worse_));
    return is_for_best ? holds_of_best(claim, good, bad) : holds_of_worse(claim, good, bad);
  }

  bool holds_of_best(const Claim& claim, const State& good, const State& bad) const {
    const int column = claim.column;
    const int free = good.board().free_towers();
    switch (claim.kind) {
      case take: return true;
      case take_only_play: return legal_plays(board_, *state_.dice()).size() == 1;
      case take_either: return claim.other == play_of(worse_) && gap() < 0.0013;
      case take_to_win: return stopping_wins(good);
      case take_for_top: return height(good, column) == 1 && height(bad, column) < 1;
      case take_to_stop: return can_stop(good) && !can_stop(bad);
      case take_for_tower: return claim.count == free && free > bad.board().free_towers();
      case take_for_later_column: return free > 0 && tower(good, column) == 0;
      case take_for_room:
      case take_for_safety: return true;
      case take_to_keep_moving:
        return bad.board().topped_columns().size() > board_.topped_columns().size();
      case take_for_steps: return steps_of(play_of(best_)) > steps_of(play_of(worse_));
      case take_for_short_column:
        return shortest_column(play_of(best_)) < longest_column(play_of(worse_)) &&
               share(good) > share(bad);
      case take_for_jump:
        return good.board().steps_at_stake() - board_.steps_at_stake() > steps_of(claim.play);
      case take_for_height:
        return own_square(column) > 0 && tower(good, column) > tower(bad, column);
      case take_near_top: return height(good, column) >= 0.75 && height(good, column) < 1;
      case take_for_race:
        return contests(claim.player, column) && own_square(column) > 0 &&
               tower(good, column) > tower(bad, column);
      case take_to_avoid_race:
        return contests(claim.player, column) && tower(bad, column) > tower(good, column) &&
               marker(claim.player, column) >= tower(bad, column);
      default: return false;
    }
  }

  bool holds_of_worse(const Claim& claim, const State& good, const State& bad) const {
    const int column = claim.column;
    const auto in_some_column = [&](auto fits) {
      const auto& columns = board_.columns();
      return std::any_of(columns.begin(), columns.end(), [&](const Column& one) {
        return tower(good, one.number()) > tower(bad, one.number()) && fits(one.number());
      });
    };
    switch (claim.kind) {
      case misses_win: return stopping_wins(good) && !stopping_wins(bad);
      case misses_top: return in_some_column([&](int one) { return height(good, one) == 1; });
      case cannot_stop:
        return bad.board().column(column)->has_opponent_on(tower(bad, column),
                                                           color_of(state_.turn()));
      case spends_towers: return claim.count == board_.free_towers() - bad.board().free_towers();
      case spends_last_tower:
        return bad.board().free_towers() == 0 && is_near(claim.chance, risk_in(bad));
      case shuts_out:
        return bad.board().free_towers() == 0 && tower(bad, column) == 0 &&
               claim.count == own_square(column);
      case busts_more:
        return is_near(claim.chance, risk_in(bad)) && is_near(claim.other_chance, risk_in(good)) &&
               claim.chance >= claim.other_chance + 0.01;
      case busts_more_later:
        return good.board().free_towers() + bad.board().free_towers() > 0 &&
               claim.chance >= claim.other_chance + 0.01;
      case little_room:
        return claim.count == tower(bad, column) && claim.count > own_square(column) &&
               height(bad, column) < 1;
      case reaches_dead_end: return height(bad, column) == 1 && height(good, column) < 1;
      case smaller_share:
        return is_near(claim.share, share(bad)) && is_near(claim.other_share, share(good)) &&
               claim.other_share > claim.share + 0.03;
      case lower_height:
        return claim.count == tower(bad, column) &&
               claim.other_count == tower(good, claim.other_column) &&
               height(bad, column) < height(good, claim.other_column) &&
               height(good, claim.other_column) < 1;
      case ignores_race:
        return contests(claim.player, column) &&
               claim.other_count == marker(claim.player, column) && claim.count > 0 &&
               claim.count == own_square(column) && tower(good, column) > claim.count;
      case may_be_wasted:
        return contests(claim.player, column) && claim.count == marker(claim.player, column) &&
               tower(bad, column) > tower(good, column);
      default: return false;
    }
  }

  State state_;
  Board board_;
  Choice best_;
  Choice worse_;
};

/// What the coach says of one position: its tip, and its comment on each worse choice.
struct Remark {
  std::vector<Claim> claims;
  Choice worse;
};

inline std::vector<Remark> remarks_on(Engine& engine, const State& state, const Tip& tip) {
  const Analysis& choices = tip.choices;
  std::vector<Remark> remarks{{claims_in(tip.reasons), choices[choices.size() > 1 ? 1 : 0]}};
  for (std::size_t rank = 2; rank < choices.size(); ++rank) {
    const Reasons reasons = engine.judge(state, choices[rank].action, {})->reasons;
    if (!reasons.empty()) remarks.push_back({claims_in(reasons), choices[rank]});
  }
  return remarks;
}

}  // namespace slidestop::cantstop
