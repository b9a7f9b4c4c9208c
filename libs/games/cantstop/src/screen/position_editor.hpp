#pragma once

#include <cstdint>

#include "controller/controls.hpp"

namespace slidestop::cantstop::ui {

/// Edits a position. The cursor holds one piece in one column.
class CantStopPositionEditor final : public controller::PositionEditor {
 public:
  /// The tower's piece number. Lower numbers are the players' markers.
  static constexpr int tower_piece = max_players;

  /// The click targets other than the mountain.
  enum class Target : std::uint8_t { piece, die, no_dice, players, turn, goal, variant };

  /// The click index of a target. `number` says which piece or which die.
  static constexpr int pick_of(Target target, int number = 0) {
    return (column_count + static_cast<int>(target)) * picks_per_row + number;
  }

  /// The click index of a square. Square 0 is the column's foot, where a click removes the piece.
  static constexpr int pick_of_square(int column, int square) {
    return (column - first_column) * picks_per_row + square;
  }

  explicit CantStopPositionEditor(const Setup& setup) : setup_(setup), piece_(setup.turn) {}

  const Setup& setup() const { return setup_; }
  int column() const { return column_; }
  int piece() const { return piece_; }

  /// The held piece's square, or 0 if it is off the board.
  int square() const;

  std::string notation() const override;
  controller::Bindings bindings() override;
  void pick(int index) override;
  Phrase guidance() const override;

 private:
  static constexpr int picks_per_row = 16;

  Phrase describe_held_piece() const;
  void place(int square);
  void move_piece(int step);
  void hold_next_piece(int step);
  void type_die(int face);
  void cycle_die(int die);
  void change_players();
  void change(Target target);

  Setup setup_;
  int column_ = (first_column + last_column) / 2;
  int piece_ = 0;
  int next_die_ = 0;
};

}  // namespace slidestop::cantstop::ui
