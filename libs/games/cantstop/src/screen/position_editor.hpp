#pragma once

#include <cstdint>

#include "controller/controls.hpp"

namespace slidestop::cantstop::ui {

/// A position that is being set up. The cursor holds one piece of one column.
class CantStopPositionEditor final : public controller::PositionEditor {
 public:
  /// The piece after every player's marker.
  static constexpr int tower_piece = max_players;

  /// What a click can be on, other than the mountain.
  enum class Target : std::uint8_t { piece, die, no_dice, players, turn, goal, variant };

  /// `number` says which piece or which die.
  static constexpr int pick_of(Target target, int number = 0) {
    return (column_count + static_cast<int>(target)) * picks_per_row + number;
  }

  /// Square 0 is the foot of a column, where a click takes the piece off.
  static constexpr int pick_of_square(int column, int square) {
    return (column - first_column) * picks_per_row + square;
  }

  explicit CantStopPositionEditor(const Setup& setup) : setup_(setup), piece_(setup.turn) {}

  const Setup& setup() const { return setup_; }
  int column() const { return column_; }
  int piece() const { return piece_; }

  /// Where the held piece is, or 0.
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
