#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/cantstop/state.hpp"

// The card: a rule of thumb that a person can count at a table. `cantstop card` prints it.

namespace slidestop::cantstop {

struct Card {
  /// A number for each of columns 2 to 7. Columns 8 to 12 mirror them.
  using Row = std::array<int, 6>;

  Row step{};
  Row high_step{};  ///< For a column's middle square and those above it.
  Row tower{};

  // The limit is the `tower` numbers of the towers' columns, and these.
  int on_marker = 0;    ///< For each tower in a column where the mover has a marker.
  int free_tower = 0;   ///< For each.
  int both_sides = 0;   ///< If there are towers both below and above column 7.
  int last_column = 0;  ///< If any player needs just one more column.

  bool operator==(const Card&) const = default;
};

/// The column's number in a row.
constexpr int number_for(const Card::Row& row, int column) {
  return row[(column <= 7 ? column : 14 - column) - first_column];
}

/// The version for children, in which every step counts 1.
struct ShortCard {
  std::vector<int> good_columns{};  ///< Lowest first, and with the mirror image of each.
  int good_steps = 0;               ///< The steps to risk for each tower in a good column.

  /// The card that plays in the same way.
  Card as_card() const;

  bool operator==(const ShortCard&) const = default;
};

/// The cards that `cantstop-card` found.
const Card& built_in_card();
const ShortCard& built_in_short_card();

/// What a card does in a position, and which of its rules decides.
struct CardChoice {
  enum class Rule : std::uint8_t { no_choice, win, top, free_tower, count };

  Action action;
  Rule rule = Rule::no_choice;
  /// For a pairing, its score. Otherwise the count of this turn's squares.
  int count = 0;
  /// The score of the next best pairing, or the limit.
  int compared_with = 0;
};

/// The state must be an unfinished game.
CardChoice choose_by_card(const Card& card, const State& state);

}  // namespace slidestop::cantstop
