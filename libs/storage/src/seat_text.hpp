#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/seat.hpp"

// A seat as the value of a line: `Ada, red`, or `cpu:hard, blue, Hard 2`.

namespace slidestop::storage {

std::string seat_text(const Seat& seat);

/// Adds the next seat. The colour and a computer's name may be left out.
Result<> add_seat(Game game, std::string_view text, std::vector<Seat>& seats);

}  // namespace slidestop::storage
