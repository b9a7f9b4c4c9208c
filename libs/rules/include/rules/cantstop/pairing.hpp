#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/cantstop/action.hpp"
#include "rules/cantstop/board.hpp"

namespace slidestop::cantstop {

inline constexpr int possible_rolls = 6 * 6 * 6 * 6;

/// One way to group a roll, and what it would do.
struct Pairing {
  Dice dice{};                  ///< The first two make one sum and the last two the other.
  std::array<int, 2> sums{};    ///< Low sum first.
  std::array<Step, 2> steps{};  ///< Whether each sum plays.

  /// Empty when neither sum can be played.
  std::optional<Play> play() const;
  bool operator==(const Pairing&) const = default;
};

/// The different pairings of a roll during a turn, playable or not, lowest sums first. Where
/// either sum can be played but not both, each is a pairing of its own.
std::vector<Pairing> pairings(const Board& board, const Dice& dice);

/// Each legal play once, in numeric order. An empty list means a bust.
std::vector<Play> legal_plays(const Board& board, const Dice& dice);

/// Both of these are quicker than listing the plays.
bool is_legal(const Board& board, const Dice& dice, Play play);
bool is_bust(const Board& board, const Dice& dice);
/// One of the rolls that can be paired into these two sums.
Dice dice_with_sums(int first, int second);

/// Whether some roll allows the play.
bool can_be_rolled(const Board& board, Play play);
bool can_bust(const Board& board);

/// How many of the 1,296 rolls make none of these sums, which must be from 2 to 12.
int rolls_without(std::span<const int> sums);

/// How many of the 1,296 rolls would bust during this turn.
int busting_rolls(const Board& board);

}  // namespace slidestop::cantstop
