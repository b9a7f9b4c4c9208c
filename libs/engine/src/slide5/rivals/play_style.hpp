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

/// How a rival thinks. It never picks a move at random: it goes wrong by not looking far enough,
/// or by following its taste.
struct PlayStyle {
  int careful_percent = 100;  ///< On how many moves in a hundred it looks as far as it can.
  int careful_depth = 1;      ///< How many moves it then sees, both sides' counted.
  int quick_depth = 1;        ///< How many it sees on the other moves.
  double defence_weight = 1;  ///< What the opponent's lines count for, beside its own.
  double network_weight = 0;  ///< What the network's opinion counts for, on a careful move.
  int nodes = 0;  ///< How many boards it searches for that opinion, beyond a first look.
  Preference preference = Preference::none;
  double preference_weight =
      0;  ///< What a move to its taste gains, where a third chip in a line gains 4.
  bool spots_repeats = true;  ///< When a slot is played twice running, it expects it again.
};

/// For any rung but the top one, where master plays.
const PlayStyle& play_style_of(int rung);

int play_rival(const PlayStyle& style, const MoveContext& context, Search& search, Random& random);

/// How well a move suits a taste, from 0 to 1.
double preference_score(Preference preference, const MoveContext& context, int lane);

}  // namespace slidestop::slide5
