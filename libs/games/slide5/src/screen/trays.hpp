#pragma once

#include "layout.hpp"
#include "view/picture.hpp"

namespace slidestop::slide5::ui {

/// Draws a player's hand as a 4 x 4 grid in a bottom corner. The first player's is on the left.
class Tray {
 public:
  Tray(const view::Brush& brush, const Layout& layout, Side side);

  /// The diameter of the tray's chips in pixels, or 0 if they are glyphs.
  int diameter() const { return diameter_; }

  /// The centre of chip number `index`. The tray fills from its outer bottom corner.
  BoardPoint chip_centre(int index) const;

  /// Paints the tray on `background`, and its chips on `quadrants` unless they are glyphs.
  void paint(view::Picture& background, view::Picture& quadrants, const BoardModel& model) const;

  /// Writes the parts of the tray that are text.
  void write(const BoardModel& model) const;

 private:
  const view::Brush& brush_;
  const Layout& layout_;
  Side side_;
  int diameter_ = 0;
  int pitch_ = 2;
  Rect box_;  ///< In pixels.
};

}  // namespace slidestop::slide5::ui
