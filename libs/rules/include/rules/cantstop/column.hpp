#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/result.hpp"
#include "rules/cantstop/color.hpp"

namespace slidestop::cantstop {

inline constexpr int first_column = 2;
inline constexpr int last_column = 12;
inline constexpr int column_count = last_column - first_column + 1;

/// The squares in a column from 2 to 12: 3 at the edges, 13 in the middle.
constexpr int column_length(int number) { return number <= 7 ? 2 * number - 1 : 27 - 2 * number; }

enum class Variant : std::uint8_t {
  standard,
  jump,    ///< A step that lands on an opponent's marker goes on to the next free square.
  forced,  ///< A player cannot stop while a tower stands on an opponent's marker.
};

/// Squares count from 1 at the bottom. Square 0 means "not in this column".
class Column {
 public:
  using Markers = std::array<int, max_players>;

  /// Column 2, empty.
  Column() = default;

  /// Fails for a number outside 2 to 12, or for markers or a tower that do not fit.
  static Result<Column> create(int number, const Markers& markers = {}, int tower = 0);

  int number() const { return number_; }
  int length() const { return column_length(number_); }
  int tower() const { return tower_; }
  bool has_tower() const { return tower_ != 0; }

  /// The square of a colour's marker; for white, the tower's.
  int marker(Color color) const {
    return player_of(color) < max_players ? markers_[player_of(color)] : tower_;
  }
  std::optional<Color> captured_by() const;
  bool is_captured() const { return is_captured_; }

  /// Whether a marker that is not the player's is on that square.
  bool has_opponent_on(int square, Color player) const;

  /// Where the player's next step would put the tower. The column must have room for that step.
  int next_square(Color player, Variant variant) const;

  /// Puts the tower on the square after the player's marker.
  Result<> start_tower(Color player, Variant variant = Variant::standard);
  Result<> advance_tower(Color player, Variant variant = Variant::standard);

  /// Moves the player's marker to the tower. On the top square that captures the column.
  Result<> commit(Color player);

  /// Takes the tower off, if there is one.
  void revert() { tower_ = 0; }

  /// Takes the player's marker off, unless it has captured the column.
  void withdraw(Color player);

  bool operator==(const Column&) const = default;

 private:
  Result<> step(Color player, Variant variant);

  std::uint8_t number_ = first_column;
  std::uint8_t tower_ = 0;
  bool is_captured_ = false;  ///< Follows from the markers, but every step asks for it.
  std::array<std::uint8_t, max_players> markers_{};
};

}  // namespace slidestop::cantstop
