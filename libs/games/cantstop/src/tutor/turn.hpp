#pragma once

#include <optional>
#include <vector>

#include "rules/cantstop/pairing.hpp"
#include "rules/game.hpp"

// What both front ends want to know about the turn that is being played.

namespace slidestop::cantstop::ui {

/// These two need a position or an action of this game.
const State& state_of(const Position& position);
const Action& action_of(const slidestop::Action& action);

/// That the next roll busts, from 0 to 1.
double bust_chance(const Board& board);

/// The numbers of the columns that have a tower, lowest first.
std::vector<int> towered_columns(const Board& board);

/// Whether it is a roll whose dice cannot be played.
bool is_bust(const State& before, const Action& action);

/// Whether the player to move may stop now, and would win the game by it.
bool stopping_wins(const State& state);

/// One of the things that are offered to the player to move.
struct Offer {
  std::optional<Action> action;    ///< Nothing if the rules forbid it.
  std::optional<Pairing> pairing;  ///< Nothing for rolling and stopping.
};

inline constexpr int roll_offer = 0;
inline constexpr int stop_offer = 1;

/// Every pairing of the dice, playable or not. Without dice, rolling and then stopping.
std::vector<Offer> offers_of(const State& state);

/// Where an action is among those. A roll may have its dice.
std::optional<int> offer_index(const State& state, const Action& action);

}  // namespace slidestop::cantstop::ui
