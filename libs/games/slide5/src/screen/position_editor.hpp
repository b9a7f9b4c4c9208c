#pragma once

#include <array>

#include "controller/controls.hpp"

namespace slidestop::slide5::ui {

/// Edits a position chip by chip. A cell's click index is the cell's number.
class Slide5PositionEditor final : public controller::PositionEditor {
 public:
  /// The click index that changes whose turn it is.
  static constexpr int turn_switch = cell_count;

  explicit Slide5PositionEditor(const State& state);

  std::string notation() const override;
  controller::Bindings bindings() override;
  void pick(int index) override;
  Phrase guidance() const override;

  Cells chips(Side side) const { return chips_[index_of(side)]; }
  Side to_move() const { return to_move_; }
  int cursor() const { return cursor_; }

  /// The chips that no push could have brought where they are.
  Cells unreachable_chips() const;

 private:
  std::optional<Side> chip_at(int cell) const;
  void put(std::optional<Side> chip);
  void change_chip();
  void move_cursor(controller::Key key);

  std::array<Cells, 2> chips_;
  Side to_move_;
  int cursor_ = lane_of(lane_length).front();
};

}  // namespace slidestop::slide5::ui
