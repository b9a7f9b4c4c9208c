#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/seat.hpp"

// A seat as the value of a line: `Ada, red`, `cpu:hard, blue, Hard 2` or `Ben, blue, remote`.

namespace slidestop {

std::string seat_text(const Seat& seat);

/// For any kind but `computer`, which needs its level or its rung.
Occupant occupant_of(SeatKind kind);

/// Adds the next seat. All but the name or the computer may be left out.
Result<> add_seat(Game game, std::string_view text, std::vector<Seat>& seats);

/// The value of a record's `profiles`: for each local person, the id and a checksum of the name.
/// The checksum voids the id if someone changes the name by hand.
std::string profile_tags(std::span<const Seat> seats);

/// Gives each seat the id of its tag. False if the text is not a list of tags.
bool apply_profile_tags(std::string_view text, std::span<Seat> seats);

}  // namespace slidestop
