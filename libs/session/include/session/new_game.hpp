#pragma once

#include <cstdint>
#include <vector>

#include "rules/record.hpp"
#include "rules/start.hpp"

// The records that games begin with. None has an id or a date yet.

namespace slidestop::session {

/// The start's head starts and first player count in the order of these seats. Where the first
/// player is the first seat by the rules, the seats move instead.
Record new_game(Game game, std::vector<Seat> seats, Start start, std::uint64_t seed);

/// Dice from a seed that a player chose, or that are typed in, make a game practice.
void apply_dice_options(Record& game, bool has_chosen_seed, bool typed_dice);

/// The seat as one that a person at this keyboard moves for. A computer's seat is renamed after its
/// colour, since a person called "Mouse" would not be translated.
Seat as_local_person(const Seat& seat);

/// The same players and rules, and the next of them goes first.
Record rematch_of(const Record& game, std::uint64_t seed);

/// A practice game that goes on after so many of another's actions, with everyone here.
Record branch_of(const Record& game, int actions);

/// A person against one rival.
Record rival_game(Game game, const Seat& person, int rung, bool person_first, std::uint64_t seed);

}  // namespace slidestop::session
