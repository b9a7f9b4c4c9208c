#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/cantstop/claim.hpp"
#include "engine/slide5/claim.hpp"
#include "rules/game.hpp"

// An engine's results, as plain values that screens and commands can show.

namespace slidestop {

/// What the values of a game measure.
enum class Scale : std::uint8_t {
  chance,      ///< The chance of winning, from 0 to 1. A draw counts a half.
  turns_left,  ///< Solo Can't Stop: turns to the end, this one included. Fewer is better.
};

Scale scale_of(const Position& position);

/// A Slide-5 result that is certain, for the mover.
struct Proof {
  enum class Outcome : std::uint8_t { loss, draw, win };
  Outcome outcome = Outcome::draw;
  std::optional<int> moves = std::nullopt;  ///< Plies to the end of the game, if known exactly.
  bool operator==(const Proof&) const = default;
};

struct Choice {
  Action action;                              ///< A roll has no dice.
  double value = 0;                           ///< For the mover.
  std::optional<Proof> proof = std::nullopt;  ///< Without a proof, the value is an estimate.
};

/// Every legal choice except resigning, best first.
using Analysis = std::vector<Choice>;

/// What the analysis board shows of a position.
struct Study {
  Analysis choices;

  /// For each choice, the chance that a good opponent replies with a move that worsens their
  /// result. Empty for a game that has no exact results.
  std::vector<double> traps{};

  /// Best play to the end of a forced win or loss. Otherwise empty.
  std::vector<Action> line{};
};

using Claim = std::variant<slide5::Claim, cantstop::Claim>;

/// Claims in the order that they are said.
using Reasons = std::vector<Claim>;

Phrase explain(const Reasons& reasons, const PlayerNames& names);

/// Whether the claim gives away the best choice.
bool reveals_best(const Claim& claim);

/// The opponent's answer that the claim names, if it names one.
std::optional<Action> reply_in(const Claim& claim);

struct Tip {
  Analysis choices;
  Reasons reasons{};  ///< For the best choice: "Slot 7 breaks up Blue's four."
};

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

std::string_view name_of(Grade grade);

/// The grade of a choice whose value is `loss` worse than the best.
Grade grade_of_loss(double loss, Scale scale);

/// The kinds of mistake that are counted in a player's habits.
enum class Slip : std::uint8_t {
  none,
  missed_win,
  missed_block,
  wrong_push,
  stopped_early,
  rolled_too_long,
  wrong_pairing,
};

/// The kinds that occur in a game, without `none`.
std::vector<Slip> slips_of(Game game);

/// The English name that commands print, such as "stopped early", and its translatable form.
std::string_view name_of(Slip slip);
Phrase describe(Slip slip);

/// A way of going wrong that a player may repeat.
struct Habit {
  enum class Kind : std::uint8_t {
    lapse,       ///< Worth naming if it recurs, and costs much.
    preference,  ///< Worth naming if the player picks such choices more than other poor ones.
  };

  std::string_view id;  ///< For scripts.
  Kind kind;
  Phrase name;    ///< A sentence that says when it happens.
  Phrase advice;  ///< What to do instead.
};

/// A bit for each habit in a game's list.
using HabitSet = std::bitset<16>;

/// One decision, compared with the best choice.
struct Judgement {
  int action_index = 0;  ///< In the history, from 0.
  int player = 0;
  Action played;  ///< A roll has no dice.
  Action best;
  double loss = 0;  ///< Never negative.
  Grade grade = Grade::best;
  Reasons reasons{};       ///< Why the best choice is better. May be empty for `best` and `good`.
  Slip slip = Slip::none;  ///< Set whenever `loss` is positive, except for resigning.
  bool forced = false;     ///< No real alternative, as before a turn's first roll.
  /// In a review: `loss` assumes equal opponents, but master plays the same against these.
  bool suits_opponents = false;
};

/// Splits the change in a Can't Stop player's value over a game into two parts. Higher is better,
/// so in a solo game the unit is turns saved: the first value, minus the turns ended and the last
/// value.
struct LuckAndSkill {
  double luck = 0;   ///< From all players' dice.
  double skill = 0;  ///< From all players' choices.
};

struct Review {
  Scale scale = Scale::chance;
  bool exact = false;                         ///< Every value comes from the solved table.
  std::vector<std::vector<double>> values{};  ///< For each position of the history, by player.
  std::vector<Judgement> decisions{};         ///< In order. Omits positions that offered no choice.
  std::vector<LuckAndSkill> luck_and_skill{};  ///< By player; empty in Slide-5.
};

}  // namespace slidestop
