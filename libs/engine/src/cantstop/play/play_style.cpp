#include "play_style.hpp"

#include <array>

#include "rules/rivals.hpp"

namespace slidestop::cantstop {

// One trait gives each rival its style. `notice_chance` and `risk_tolerance` then set its strength,
// so that it wins about three games in five against the rival below. `cantstop-check styles` and
// `cantstop-check rivals` measure both.
const PlayStyle& play_style_of(int rung) {
  using enum Preference;
  static constexpr std::array<PlayStyle, rival_count - 1> styles{{
      {.notice_chance = 0.5, .risk_tolerance = 0.47, .trusts_free_towers = false},    // mouse
      {.notice_chance = 0.5, .risk_tolerance = 10},                                   // bunny
      {.notice_chance = 0.7, .risk_tolerance = 0.32, .preference = edges},            // frog
      {.notice_chance = 0.75, .risk_tolerance = 0.45, .preference = new_towers},      // duck
      {.notice_chance = 0.75, .risk_tolerance = 0.56, .preference = empty_columns},   // cat
      {.notice_chance = 0.65, .risk_tolerance = 0.63, .preference = shared_columns},  // fox
      {.notice_chance = 0.6, .risk_tolerance = 0.72, .preference = middle},           // panda
      {.notice_chance = 0.8, .risk_tolerance = 2.6},                                  // bear
      {.notice_chance = 0.87, .solves_turns = true},                                  // wolf
  }};
  return styles.at(rung);
}

}  // namespace slidestop::cantstop
