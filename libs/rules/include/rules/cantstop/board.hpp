#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "rules/cantstop/color.hpp"
#include "rules/cantstop/column.hpp"

namespace slidestop::cantstop {

inline constexpr int tower_count = 3;

/// Whether a sum was played, or why it could not be.
enum class Step : std::uint8_t { played, column_captured, tower_on_top, no_tower_free };

/// The eleven columns and the three towers. A turn is start_turn, moves, then commit or revert.
class Board {
 public:
  /// The empty board.
  explicit Board(Variant variant = Variant::standard);

  /// An empty board with these columns filled in. More than three towers is an error.
  static Result<Board> with_columns(std::span<const Column> columns, Variant variant);

  Variant variant() const { return variant_; }
  const std::array<Column, column_count>& columns() const { return columns_; }
  Result<Column> column(int number) const;
  int free_towers() const { return free_towers_; }
  int columns_won(Color player) const;

  /// The squares that this turn has gained, and a bust would lose.
  int steps_at_stake() const;

  /// The columns that stopping now would capture.
  std::vector<int> topped_columns() const;

  Result<> start_turn(Color player);

  /// What would become of two sums if they were played in this order. A sum outside 2 to 12, or any
  /// sum between turns, counts as having no tower free.
  std::array<Step, 2> steps_for(int first_sum, int second_sum) const;

  /// Plays a sum if it can be played.
  Result<Step> move(int sum);

  /// Ends the turn with the player's markers where the towers were.
  Result<> commit();

  /// Ends the turn with its progress lost.
  Result<> revert();

  /// Takes a player's markers off. Their captured columns stay closed.
  void withdraw(Color player);

  bool operator==(const Board&) const = default;

 private:
  std::array<Column, column_count> columns_;
  std::optional<Color> player_;
  Variant variant_;
  std::int8_t free_towers_ = tower_count;
};

}  // namespace slidestop::cantstop
