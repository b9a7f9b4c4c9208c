#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/cantstop/state.hpp"

namespace slidestop::cantstop {

/// `start players=3`, or each player's markers and then keys:
/// `0,2,0,3,4,6,2,0,1,0,0/1,0,7,3,0,8,5,2,0,0,1 turn=1 towers=6:7,8:4 dice=1536`.
Result<State> parse_state(std::string_view text, int default_players = 2);

/// `roll:1536` or `1536`, `6+9`, `12`, `stop`, `bust`, `resign`, or `roll` for a roll that has no
/// dice yet.
Result<Action> parse_action(std::string_view text);

/// `1536`
Result<Dice> parse_dice(std::string_view text);
Result<Variant> parse_variant(std::string_view text);

std::string to_string(const State& state);
std::string to_string(const Action& action);
std::string to_string(const Dice& dice);
std::string_view name_of(Variant variant);

/// The facts derived from the state: `legal=6+9,7+8,11` or `winner=2`.
std::string status(const State& state);

}  // namespace slidestop::cantstop
