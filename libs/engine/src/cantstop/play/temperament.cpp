#include "temperament.hpp"

#include <array>

#include "rules/rivals.hpp"

namespace slidestop::cantstop {

// One trait of each gives its style. Attention and nerve then set its strength, so that each wins
// about three games in five against the one before. `cantstop-check styles` and `rivals` measure
// them.
const Temperament& temperament_of(int rung) {
  static constexpr std::array<Temperament, rival_count - 1> temperaments{{
      {.attention = 0.5, .nerve = 0.47, .trusts_free_towers = false},      // mouse
      {.attention = 0.5, .nerve = 10},                                     // bunny
      {.attention = 0.7, .nerve = 0.32, .taste = Taste::edges},            // frog
      {.attention = 0.75, .nerve = 0.45, .taste = Taste::new_towers},      // duck
      {.attention = 0.75, .nerve = 0.56, .taste = Taste::empty_columns},   // cat
      {.attention = 0.65, .nerve = 0.63, .taste = Taste::shared_columns},  // fox
      {.attention = 0.6, .nerve = 0.72, .taste = Taste::middle},           // panda
      {.attention = 0.8, .nerve = 2.6},                                    // bear
      {.attention = 0.87, .solves_turns = true},                           // wolf
  }};
  return temperaments.at(rung);
}

}  // namespace slidestop::cantstop
