#pragma once

#include <optional>
#include <vector>

#include "rules/cantstop/pairing.hpp"
#include "rules/game.hpp"

// Queries about the current turn that both front ends use.

namespace slidestop::cantstop::ui {

/// The position or action must belong to Can't Stop.
const State& state_of(const Position& position);
const Action& action_of(const slidestop::Action& action);

/// The probability that the next roll busts.
double bust_chance(const Board& board);

/// The numbers of the columns that have a tower, lowest first.
std::vector<int> towered_columns(const Board& board);

/// Whether the action is a roll whose dice cannot be played.
bool is_bust(const State& before, const Action& action);

/// Whether the player to move may stop now, and would win the game by it.
bool stopping_wins(const State& state);

/// One entry in the list of choices for the player to move.
struct Offer {
  std::optional<Action> action;    ///< Empty if the rules forbid stopping.
  std::optional<Pairing> pairing;  ///< Empty for rolling and stopping.
};

inline constexpr int roll_offer = 0;
inline constexpr int stop_offer = 1;

/// Every pairing of the dice that can be played. With no dice, the offers are roll and stop.
std::vector<Offer> offers_of(const State& state);

/// The action's index in `offers_of`. A roll's dice are ignored.
std::optional<int> offer_index(const State& state, const Action& action);

}  // namespace slidestop::cantstop::ui
