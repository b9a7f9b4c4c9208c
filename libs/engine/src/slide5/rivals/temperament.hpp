#pragma once

#include <cstdint>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {

/// The kind of move that a rival likes more than it should.
enum class Taste : std::uint8_t {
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
struct Temperament {
  int care = 100;       ///< On how many moves in a hundred it looks as far as it can.
  int sight = 1;        ///< How many moves it then sees, both sides' counted.
  int glance = 1;       ///< How many it sees on the other moves.
  double wariness = 1;  ///< What the opponent's lines count for, beside its own.
  double insight = 0;   ///< What the network's opinion counts for, on a careful move.
  int nodes = 0;        ///< How many boards it searches for that opinion, beyond a first look.
  Taste taste = Taste::none;
  double fondness = 0;  ///< What a move to its taste gains, where a third chip in a line gains 4.
  bool spots_repeats = true;  ///< When a slot is played twice running, it expects it again.
};

/// For any rung but the top one, where master plays.
const Temperament& temperament_of(int rung);

int play_rival(const Temperament& temperament, const Decision& decision, Search& search,
               Random& random);

/// How well a move suits a taste, from 0 to 1.
double suits(Taste taste, const Decision& decision, int lane);

}  // namespace slidestop::slide5
