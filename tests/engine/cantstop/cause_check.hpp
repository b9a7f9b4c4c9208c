#pragma once

// Checks that the causes which the coach names are large enough for the gap between two plays. It
// uses only the rules library and `analyse`, and none of the code that found the causes.

#include <algorithm>
#include <cmath>
#include <vector>

#include "cantstop/solver/turn.hpp"
#include "claim_check.hpp"
#include "games.hpp"
#include "rules/rivals.hpp"

namespace slidestop::cantstop {

/// Each cause gets an upper bound on what its figures can be worth: the same game is analysed with
/// those figures evened out. Amounts are log-odds of winning, or turns in a solo game.
class CauseCheck {
 public:
  CauseCheck(Engine& engine, const State& state, Play best, Play worse)
      : engine_(engine),
        state_(state),
        good_(cantstop::apply(state, best)->setup()),
        bad_(cantstop::apply(state, worse)->setup()),
        gap_(worth(good_) - worth(bad_)) {}

  /// The part of the gap that the claims' figures can explain. It may exceed 1.
  double explained_part(const std::vector<Claim>& claims) {
    double total = 0;
    for (const Claim& claim : claims) total += std::max(0.0, most_worth_of(claim));
    return total / gap_;
  }

 private:
  using enum Claim::Kind;

  static double log_odds(double chance) {
    chance = std::clamp(chance, 0.001, 0.999);
    return std::log(chance / (1 - chance));
  }

  double worth_of_value(double value) const {
    return state_.players() == 1 ? -value : log_odds(value);
  }

  Analysis choices_in(const Setup& setup) { return *engine_.analyse(*State::create(setup), {}); }

  double worth(const Setup& setup) { return worth_of_value(choices_in(setup).front().value); }

  /// The value of stopping. With no towers, that is the value of a bust.
  double stop_value(Setup setup) {
    if (setup.variant == Variant::forced) setup.variant = Variant::standard;
    const Analysis choices = choices_in(setup);
    return std::ranges::find(choices, slidestop::Action{Stop{}}, &Choice::action)->value;
  }

  /// How much the gap shrinks if both positions are changed.
  template <class Change>
  double shrinkage(const Change& change) {
    Setup good = good_;
    Setup bad = bad_;
    change(good);
    change(bad);
    return State::create(good) && State::create(bad) ? gap_ - (worth(good) - worth(bad)) : gap_;
  }

  double worth_of_opponents_in(int column) {
    return shrinkage([&](Setup& setup) {
      for (int player = 0; player < setup.players; ++player) {
        if (player != setup.turn) setup.markers[column - first_column][player] = 0;
      }
    });
  }

  double worth_of_squares(int column, int squares) {
    return shrinkage([&](Setup& setup) {
      int& tower = setup.towers[column - first_column];
      int& marker = setup.markers[column - first_column][setup.turn];
      marker = std::max(0, marker - squares);
      if (tower > 0) tower = std::max(marker + 1, tower - squares);
    });
  }

  double worth_of_height(const Claim& claim) {
    const int level = claim.count * column_length(claim.other_column) / column_length(claim.column);
    return worth_of_squares(claim.other_column, claim.other_count - level);
  }

  double worth_of_tops() {
    double most = 0;
    for (int column = first_column; column <= last_column; ++column) {
      const int tower = good_.towers[column - first_column];
      if (tower < column_length(column) || tower == bad_.towers[column - first_column]) continue;
      most = std::max({most, worth_of_squares(column, 1), worth_of_squares(column, tower - 1)});
    }
    return most;
  }

  /// The missing share of a column, at the price of the dearest step that either play's towers
  /// could take or have taken.
  double worth_of_share(double missing) {
    double dearest = 0;
    for (const Setup& setup : {good_, bad_}) {
      for (int column = first_column; column <= last_column; ++column) {
        if (good_.towers[column - first_column] == bad_.towers[column - first_column]) continue;
        for (const int step : {-1, 1}) {
          Setup moved = setup;
          int& tower = moved.towers[column - first_column];
          tower += step;
          if (tower == step || tower == 0 || !State::create(moved)) continue;
          dearest = std::max(dearest, step * (worth(moved) - worth(setup)) * column_length(column));
        }
      }
    }
    return missing * dearest;
  }

  /// The mean number of rolls that the best play goes on to take, in turns that do not bust.
  double rolls_to_come() {
    constexpr int turns = 60;
    int rolls = 0;
    int stops = 0;
    for (int turn = 0; turn < turns; ++turn) {
      State state = *State::create(good_);
      int count = 0;
      while (!is_first_roll(state)) {
        Action action = std::get<Action>(engine_.analyse(state, {})->front().action);
        if (auto* roll = std::get_if<Roll>(&action)) roll->dice = nth_roll(turn, count++);
        if (action == Action{Stop{}}) {
          rolls += count;
          ++stops;
          break;
        }
        state = *cantstop::apply(state, action);
      }
    }
    return stops == 0 ? turns : static_cast<double>(rolls) / stops;
  }

  /// A higher risk takes its share of what the turn gains over a bust, at each roll to come.
  double worth_of_risk(const Claim& claim) {
    Setup bust = good_;
    bust.towers = {};
    const double bust_value = stop_value(bust);
    const double kept = std::pow((1 - claim.chance) / (1 - claim.other_chance), rolls_to_come());
    return worth(good_) -
           worth_of_value(bust_value + kept * (choices_in(good_).front().value - bust_value));
  }

  double most_worth_of(const Claim& claim) {
    switch (claim.kind) {
      case misses_win: return gap_;
      case misses_top: return worth_of_tops();
      case cannot_stop: return shrinkage([](Setup& setup) { setup.variant = Variant::standard; });
      // A free tower matters only through the rolls to come.
      case spends_towers:
      case spends_last_tower: return worth(good_) - worth_of_value(stop_value(good_));
      case shuts_out: return worth_of_squares(claim.column, claim.count);
      case busts_more:
      case busts_more_later: return worth_of_risk(claim);
      case smaller_share: return worth_of_share(claim.other_share - claim.share);
      case little_room:
      case reaches_dead_end:
        return std::max(worth_of_squares(claim.column, 1), worth_of_squares(claim.column, 3));
      case lower_height: return worth_of_height(claim);
      case ignores_race:
      case may_be_wasted: return worth_of_opponents_in(claim.column);
      default: return 0;
    }
  }

  Engine& engine_;
  State state_;
  Setup good_;
  Setup bad_;
  double gap_;
};

/// A decision that was not the best, with what the coach says of it.
struct Criticism {
  State state;
  Judgement judgement;
  std::vector<Claim> claims;

  /// In a solo game, 0.08 turns are graded as 2 points are.
  double points() const { return judgement.loss * (state.players() == 1 ? 25 : 100); }

  bool has_reason() const { return claims.back().kind != Claim::Kind::unexplained; }

  /// Advice to roll or stop is its own sum, which `ClaimCheck` adds up.
  double explained_part(Engine& engine) const {
    if (!state.dice()) return 1;
    const auto play = [](const slidestop::Action& action) {
      return std::get<Play>(std::get<Action>(action));
    };
    return CauseCheck(engine, state, play(judgement.best), play(judgement.played))
        .explained_part(claims);
  }
};

/// The first `count` decisions that lose over 2 points, in games among `medium`, `hard` and the
/// rivals. One game in four has a random set-up.
inline std::vector<Criticism> criticisms(Engine& engine, std::size_t count, std::uint64_t seed) {
  std::vector<Seat> players{computer("medium"), computer("hard")};
  for (const std::string_view rival : rival_ids) players.push_back(computer(rival));

  std::vector<Criticism> found;
  for (Random random(seed); found.size() < count;) {
    std::vector<Seat> seats(max_players);
    for (Seat& seat : seats) seat = players[random.below(static_cast<int>(players.size()))];
    const Setup setup = random.below(4) == 0 ? any_setup(random) : Setup{};
    const std::uint64_t dice = random.next();
    play_game(setup, dice, [&](const History& history, const State& state) {
      const Action action = choice_of(engine, history, seats[state.turn()], dice);
      if (found.size() == count || is_first_roll(state)) return action;
      const Judgement judgement = *engine.judge(state, action, {});
      Criticism criticism{state, judgement, claims_in(judgement.reasons)};
      if (criticism.points() > 2) found.push_back(std::move(criticism));
      return action;
    });
  }
  return found;
}

}  // namespace slidestop::cantstop
