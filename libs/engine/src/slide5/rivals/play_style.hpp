#pragma once

#include <cstdint>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {

/// The kind of move that a rival likes more than it should.
enum class Preference : std::uint8_t {
  none,
  edges,
  pushing,
  left,
  copying,
  threats,
  breaking,
  middle,
  quiet
};

/// The parameters of a rival's play. A rival never picks a move at random: it errs by searching too
/// shallowly, or by following its preference.
struct PlayStyle {
  int careful_percent = 100;  ///< The percentage of moves that are careful.
  int careful_depth = 1;      ///< The plies searched on a careful move.
  int quick_depth = 1;        ///< The plies searched on other moves.
  double defence_weight = 1;  ///< The opponent's lines, relative to the rival's own.
  double network_weight = 0;  ///< The network's score, on a careful move.
  int nodes = 0;              ///< The search budget for that score; 0 for the static score.
  Preference preference = Preference::none;
  double preference_weight = 0;  ///< For scale, a third chip in a line is worth 4.
  bool spots_repeats = true;     ///< Expects a slot played twice running to be played again.
};

/// For any rung but the top one, where master plays.
const PlayStyle& play_style_of(int rung);

int play_rival(const PlayStyle& style, const MoveContext& context, Search& search, Random& random);

/// How well a move matches a preference, from 0 to 1.
double preference_score(Preference preference, const MoveContext& context, int lane);

}  // namespace slidestop::slide5
