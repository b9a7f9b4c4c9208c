#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "rules/seat.hpp"

namespace slidestop {

inline std::vector<std::string> names_of(std::span<const Seat> seats) {
  std::vector<std::string> names(seats.size());
  std::ranges::transform(seats, names.begin(), &Seat::name);
  return names;
}

}  // namespace slidestop
