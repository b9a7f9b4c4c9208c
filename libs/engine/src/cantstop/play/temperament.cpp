#include "temperament.hpp"

#include <array>

#include "rules/rivals.hpp"

namespace slidestop::cantstop {

// One trait of each gives its style. Attention and nerve then set its strength, so that each wins
// about three games in five against the one before. `cantstop-check rivals` measures both.
const Temperament& temperament_of(int rung) {
  static constexpr std::array<Temperament, rival_count - 1> temperaments{{
      {.attention = 0.5, .nerve = 0.35, .trusts_free_towers = false},  // mouse
      {.attention = 0.2, .nerve = 12},                                 // bunny
      {.attention = 0.6, .taste = Taste::edges},                       // frog
      {.attention = 0.6, .taste = Taste::new_towers},                  // duck
      {.attention = 0.6, .taste = Taste::middle},                      // cat
      {.attention = 0.8, .taste = Taste::shared_columns},              // fox
      {.attention = 1, .taste = Taste::empty_columns},                 // panda
      {.attention = 0.85, .nerve = 2.5, .solves_turns = true},         // bear
      {.attention = 0.9, .solves_turns = true},                        // wolf
  }};
  return temperaments.at(rung);
}

}  // namespace slidestop::cantstop
