#pragma once

#include <cstddef>

#include "cantstop/situation.hpp"

namespace slidestop::cantstop {

/// A position between turns, and what the network should say it is worth to one seat.
struct Sample {
  Situation situation;
  std::size_t seat;
  float value;
};

}  // namespace slidestop::cantstop
