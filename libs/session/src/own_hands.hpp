#pragma once

#include "base/text.hpp"
#include "rules/seat.hpp"

namespace slidestop::play {

/// The seat as one that whoever is here moves for. A computer's then goes by its colour, since a
/// person called "Mouse" would be someone else, and would keep that name in every language.
inline Seat in_own_hands(const Seat& seat) {
  return {seat.is_computer() ? capitalised(name_of(seat.color)) : seat.name, LocalPerson{}, seat.color};
}

}  // namespace slidestop::play
