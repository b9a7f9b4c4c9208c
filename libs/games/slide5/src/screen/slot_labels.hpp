#pragma once

#include "layout.hpp"
#include "view/picture.hpp"

namespace slidestop::slide5::ui {

/// Draws the numbers and the coach's marks at the slots of a pixel board.
class SlotLabels {
 public:
  SlotLabels(const view::Brush& brush, const Layout& layout, const BoardModel& model)
      : brush_(brush), layout_(layout), model_(model) {}

  /// Paints the labels that lie under the chips.
  void paint(view::Picture& picture) const;

  /// Paints the number on the chip that waits in a slot.
  void paint_on_chip(view::Picture& quadrants) const;

  /// Writes, as text, the labels that are too small for pixels.
  void write() const;

 private:
  view::Ink ink_of_number(int slot) const;
  view::Style style_of_label(int slot) const;
  view::Picture digits(int slot, view::Ink ink) const;
  BoardPoint number_place(int slot) const;
  BoardPoint mark_place(int slot, int size) const;
  void paint_mark(view::Picture& picture, int slot, const std::string& sprite,
                  const view::Ramp& ramp) const;
  void write_on_chip(const LaneChip& chip) const;
  void write_at(BoardPoint at, std::string_view text, view::Style style) const;

  const view::Brush& brush_;
  const Layout& layout_;
  const BoardModel& model_;
};

}  // namespace slidestop::slide5::ui
