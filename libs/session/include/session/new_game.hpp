#pragma once

#include <cstdint>
#include <vector>

#include "rules/record.hpp"
#include "rules/start.hpp"

// The records that games begin with. None has an id or a date yet.

namespace slidestop::session {

/// `start` gives head starts and the first player in the order of `seats`. If the rules say that
/// the first seat always begins, the seats are rotated instead.
Record new_game(Game game, std::vector<Seat> seats, Start start, std::uint64_t seed);

/// Dice from a seed that a player chose, or that are typed in, make a game practice.
void apply_dice_options(Record& game, bool has_chosen_seed, bool typed_dice);

/// Converts a seat to a local person. A computer's seat is renamed after its colour, since a person
/// called "Mouse" would not be translated.
Seat as_local_person(const Seat& seat);

/// The same players and rules, with the next player going first.
Record rematch_of(const Record& game, std::uint64_t seed);

/// A practice game that continues from the first `actions` actions of `game`, with remote seats
/// made local.
Record branch_of(const Record& game, int actions);

/// A person against one rival.
Record rival_game(Game game, const Seat& person, int rung, bool person_first, std::uint64_t seed);

}  // namespace slidestop::session
