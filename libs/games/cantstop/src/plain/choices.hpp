#pragma once

#include "plain/prompts.hpp"

// The two questions of a turn: whether to roll, and how to pair the dice.

namespace slidestop::cantstop::ui {

plain::Lines before_roll(const plain::TurnContext& turn);
Result<slidestop::Action> read_roll_or_stop(const plain::TurnContext& turn,
                                            const std::string& typed);

/// Numbers the plays in the order of the notation's `legal=` field.
plain::Lines list_pairings(const plain::TurnContext& turn);

/// Accepts a number from the list, or the columns themselves: `6+9`, `6 9`.
Result<slidestop::Action> read_pairing(const plain::TurnContext& turn, const std::string& typed);

}  // namespace slidestop::cantstop::ui
